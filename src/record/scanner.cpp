#include "src/record/scanner.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"
#include "src/record/limits.hpp"

namespace jeux::record {
namespace {

bool is_remark(std::string_view text) {
  return text.starts_with(';') || text.starts_with('%') || text.starts_with('#') ||
         text.starts_with("//");
}

/// Reads what follows a backslash. One that escapes nothing stands for itself.
char unescape(std::string_view& text) {
  unsigned code = 0;
  if (text.size() >= 3 && text.front() == 'x' &&
      std::from_chars(&text[1], text.data() + 3, code, 16).ptr == text.data() + 3 && code < 0x80) {
    text.remove_prefix(3);
    return static_cast<char>(code);
  }
  if (!text.starts_with('"') && !text.starts_with('\\')) return '\\';
  const char letter = text.front();
  text.remove_prefix(1);
  return letter;
}

/// Reads up to the quotation mark that a `]` follows, since people leave inner ones unescaped.
std::optional<std::string> take_quoted(std::string_view& text) {
  std::string value;
  for (text.remove_prefix(1); !text.empty();) {
    const char letter = text.front();
    text.remove_prefix(1);
    if (letter == '"' && trimmed(text).starts_with(']')) {
      text = trimmed(text).substr(1);
      return value;
    }
    value += letter == '\\' ? unescape(text) : letter;
  }
  return std::nullopt;
}

std::optional<Tag> take_tag(std::string_view& text) {
  text = trimmed(text.substr(1));
  const std::string name(text.substr(0, text.find_first_of(" \t\"]")));
  text = trimmed(text.substr(name.size()));
  if (name.empty()) return std::nullopt;
  if (text.starts_with('"')) {
    const auto value = take_quoted(text);
    return value ? std::optional(Tag{name, *value}) : std::nullopt;
  }
  const std::size_t end = text.find(']');
  if (end == std::string_view::npos) return std::nullopt;
  const Tag tag{name, std::string(trimmed(text.substr(0, end)))};
  text.remove_prefix(end + 1);
  return tag;
}

void scan_tags(std::string_view& text, ScannedLine& line) {
  for (; text.starts_with('['); text = trimmed(text)) {
    const std::string_view whole = text;
    const std::optional<Tag> tag = take_tag(text);
    // Even a malformed tag shows that a game begins.
    line.tags.push_back(tag.value_or(Tag{}));
    if (!tag) {
      line.fault = tr("a tag is written [Name \"value\"], not {}", printable(whole));
      text = {};
    }
  }
}

bool is_tag_line(std::string_view text) {
  return text.starts_with('[') && !text.starts_with("[%") && text.ends_with("\"]");
}

}  // namespace

std::optional<ScannedLine> Scanner::next() {
  ScannedLine line;
  while (line.tags.empty() && line.phrases.empty() && line.fault.empty()) {
    if (!advance(line)) return line.fault.empty() ? std::nullopt : std::optional(line);
    std::string_view text = trimmed(text_);
    const bool inside = comment_ || !variations_.empty();
    if (inside && is_tag_line(text)) {
      held_ = true;
      abandon_brackets(line);
      break;
    }
    line.bytes += text.size();
    if (!inside && text.empty()) line.follows_blank = true;
    if (!inside) scan_tags(text, line);
    scan_phrases(text, line);
  }
  return line;
}

bool Scanner::advance(ScannedLine& line) {
  try {
    ended_ = ended_ || (!std::exchange(held_, false) && !input_.read(text_));
  } catch (const Error& error) {
    ended_ = true;
    comment_.reset();
    variations_.clear();
    line.fault = error.what();
  }
  line.number = input_.number();
  if (ended_ && (comment_ || !variations_.empty())) abandon_brackets(line);
  return !ended_;
}

void Scanner::scan_phrases(std::string_view text, ScannedLine& line) {
  if (comment_) scan_comment(text, line);
  while (line.fault.empty() && !(text = trimmed(text)).empty() && !is_remark(text)) {
    const char first = text.front();
    const bool opens = first == '{' || first == '(';
    if (!opens && (first != ')' || variations_.empty())) {
      scan_word(text, line);
      continue;
    }
    text.remove_prefix(1);
    if (variations_.empty()) opened_at_ = input_.number();
    if (first == '{') {
      comment_.emplace();
      scan_comment(text, line);
      continue;
    }
    if (!opens) {
      Phrase closed = std::move(variations_.back());
      variations_.pop_back();
      add(std::move(closed), line);
    } else if (std::ssize(variations_) < deepest_variation) {
      variations_.push_back({.kind = Phrase::Kind::Variation});
    } else {
      variations_.clear();
      line.fault = tr("variations are nested more than {} deep", deepest_variation);
    }
  }
}

void Scanner::scan_comment(std::string_view& text, ScannedLine& line) {
  const std::size_t end = text.find('}');
  *comment_ += " " + std::string(text.substr(0, end));
  text = end == std::string_view::npos ? "" : text.substr(end + 1);
  if (comment_->size() > longest_comment_bytes) {
    line.fault = tr("a comment is longer than {} bytes", longest_comment_bytes);
  } else if (end == std::string_view::npos) {
    return;
  } else {
    add({std::string(trimmed(*comment_)), Phrase::Kind::Comment}, line);
  }
  comment_.reset();
}

void Scanner::scan_word(std::string_view& text, ScannedLine& line) {
  const std::string_view ends = !variations_.empty() ? " \t\f\v;{()" : " \t\f\v;{(";
  const std::string_view word = text.substr(0, text.find_first_of(ends));
  text.remove_prefix(word.size());
  // A semicolon that touches a word parts moves, and starts no remark.
  text.remove_prefix(std::min(text.find_first_not_of(';'), text.size()));
  const Words parts = split(to_ascii(word));
  for (const std::string& part : parts) {
    add({.text = part, .original = parts.size() == 1 && part != word ? std::string(word) : ""},
        line);
  }
}

void Scanner::add(Phrase phrase, ScannedLine& line) {
  variation_bytes_ = variations_.empty() ? 0 : variation_bytes_ + phrase.text.size() + 1;
  (variations_.empty() ? line.phrases : variations_.back().phrases).push_back(std::move(phrase));
  if (variation_bytes_ <= largest_game_bytes) return;
  variations_.clear();
  line.fault = tr("a game is larger than {} bytes", largest_game_bytes);
}

void Scanner::abandon_brackets(ScannedLine& line) {
  line.number = opened_at_;
  line.fault = tr("a '{}' is never closed", !variations_.empty() ? '(' : '{');
  comment_.reset();
  variations_.clear();
}

}  // namespace jeux::record
