#include "src/record/scanner.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"
#include "games/catalogue.hpp"
#include "games/notation/foreign.hpp"
#include "src/record/limits.hpp"
#include "src/record/tag_syntax.hpp"

namespace jeux::record {
namespace {

constexpr int most_tag_lines = 4;

bool is_set_aside(std::string_view text) {
  return text.starts_with('%') || text.starts_with('#') || text.starts_with("//");
}

/// Whether words of a language come soon, before any bracket.
bool goes_on_in_prose(std::string_view text) {
  text = text.substr(0, 200);
  const Words words = split(to_ascii(text.substr(0, text.find_first_of("{("))), " \t;");
  return std::ranges::any_of(words, [](const std::string& word) {
    const auto letter = [](unsigned char each) { return std::isalpha(each) != 0 || each == '?'; };
    return std::ranges::count_if(word, letter) > 1 &&
           word.find_first_of("0123456789") == std::string::npos;
  });
}

/// PGN needs no space before a `$` or a closing `*`.
std::size_t word_length(std::string_view text, bool nested) {
  const auto ends_word = [nested](char next) {
    return next == ' ' || next == '\t' || next == '\f' || next == '\v' || next == ';' ||
           next == '{' || next == '(' || next == '$' || (nested && next == ')');
  };
  const std::string_view word(text.begin(), std::find_if(text.begin() + 1, text.end(), ends_word));
  const bool starred = word.size() > 1 && word.find('*') == word.size() - 1;
  return word.size() - (starred ? 1 : 0);
}

void set_fault(ScannedLine& line, std::uint64_t number, std::string cause) {
  if (line.fault.text.empty()) line.fault = {number, std::move(cause)};
}

}  // namespace

bool is_tag_line(std::string_view text) {
  return text.starts_with('[') && !text.starts_with("[%") && text.ends_with("\"]");
}

std::optional<ScannedLine> Scanner::next() {
  ScannedLine line;
  while (line.tags.empty() && line.phrases.empty() && line.fault.text.empty()) {
    line.bytes = phrases_ = 0;
    const bool more = advance(line);
    line.number = input_.line_number();
    if (!more) return line.fault.text.empty() ? std::nullopt : std::optional(line);
    line.text = rest_;
    if (rest_.empty()) line.follows_blank = true;
    scan_position(line);
    scan_tags(line);
    line.phrases.reserve(4);
    scan_phrases(line, line.phrases, 0);
  }
  return line;
}

bool Scanner::advance(ScannedLine& line) {
  try {
    ended_ = ended_ || !input_.read_line(text_);
  } catch (const Error& error) {
    ended_ = true;
    set_fault(line, input_.line_number(), error.what());
  }
  rest_ = ended_ ? "" : trimmed(text_);
  line.bytes += rest_.size();
  return !ended_;
}

bool Scanner::run_on(ScannedLine& line, char bracket, std::uint64_t opened_at) {
  if (line.bytes > largest_game_bytes) {
    set_fault(line, opened_at, tr("a game is larger than {} bytes", largest_game_bytes));
    return false;
  }
  if (advance(line)) {
    if (!is_tag_line(rest_)) return true;
    rest_ = {};
    input_.put_back(text_);
  }
  set_fault(line, opened_at, tr("a '{}' is never closed", bracket));
  return false;
}

void Scanner::scan_position(ScannedLine& line) {
  for (const Entry& entry : catalogue()) {
    if (!entry.foreign || !entry.foreign->position_length) continue;
    const std::size_t length = entry.foreign->position_length(rest_);
    if (length == 0) continue;
    line.sets_position = true;
    line.tags = {{"Game", std::string(entry.id)},
                 {"Position", std::string(rest_.substr(0, length))}};
    rest_ = trimmed(rest_.substr(length));
    return;
  }
}

void Scanner::scan_tags(ScannedLine& line) {
  for (; rest_.starts_with('['); rest_ = trimmed(rest_)) {
    std::optional<Tag> tag = take_tag(rest_);
    const std::string first = tag ? "" : std::string(rest_);
    for (int lines = 1; !tag && lines < most_tag_lines; ++lines) {
      const std::string begun(rest_);
      if (!advance(line)) break;
      if (rest_.starts_with('[')) {
        input_.put_back(text_);
        break;
      }
      rest_ = text_ = begun + " " + std::string(rest_);
      tag = take_tag(rest_);
    }
    // Even a malformed tag shows that a game begins.
    line.tags.push_back(tag.value_or(Tag{}));
    if (tag) continue;
    set_fault(line, line.number, tr("a tag is written [Name \"value\"], not {}", printable(first)));
    rest_ = {};
  }
}

void Scanner::scan_phrases(ScannedLine& line, std::vector<Phrase>& phrases, int depth) {
  while (line.fault.text.empty() && !(rest_ = trimmed(rest_)).empty()) {
    if (depth > 0 && rest_.starts_with(')')) return;
    if (++phrases_ > most_game_phrases) {
      set_fault(line, input_.line_number(), tr("a game has at most {} actions", most_game_actions));
    } else if (is_set_aside(rest_)) {
      rest_ = {};
    } else if (rest_.starts_with(';')) {
      const std::string_view remark = trimmed(std::exchange(rest_, {}).substr(1));
      phrases.push_back({Phrase::Remark, std::string(remark), input_.line_number()});
    } else if (rest_.starts_with('{')) {
      scan_comment(line, phrases);
    } else if (rest_.starts_with('(')) {
      scan_variation(line, phrases, depth + 1);
    } else {
      scan_word(phrases, depth > 0);
    }
  }
}

void Scanner::scan_variation(ScannedLine& line, std::vector<Phrase>& phrases, int depth) {
  Phrase variation{.kind = Phrase::Variation, .line = input_.line_number()};
  if (depth > deepest_variation) {
    return set_fault(line, variation.line,
                     tr("variations are nested more than {} deep", deepest_variation));
  }
  rest_.remove_prefix(1);
  do {
    scan_phrases(line, variation.phrases, depth);
  } while (line.fault.text.empty() && rest_.empty() && run_on(line, '(', variation.line));
  if (!line.fault.text.empty()) return;
  rest_.remove_prefix(1);
  phrases.push_back(std::move(variation));
}

void Scanner::scan_comment(ScannedLine& line, std::vector<Phrase>& phrases) {
  const std::uint64_t opened_at = input_.line_number();
  std::string comment;
  rest_.remove_prefix(1);
  for (;; comment += ' ') {
    const std::size_t end = rest_.find('}');
    comment += rest_.substr(0, end);
    if (comment.size() > longest_comment_bytes) {
      return set_fault(line, input_.line_number(),
                       tr("a comment is longer than {} bytes", longest_comment_bytes));
    }
    if (end != std::string_view::npos) {
      rest_.remove_prefix(end + 1);
      break;
    }
    if (!run_on(line, '{', opened_at)) return;
  }
  phrases.push_back({Phrase::Comment, std::string(trimmed(comment)), opened_at});
}

void Scanner::scan_word(std::vector<Phrase>& phrases, bool nested) {
  const std::uint64_t number = input_.line_number();
  const std::string_view word = rest_.substr(0, word_length(rest_, nested));
  rest_.remove_prefix(word.size());
  if (std::ranges::all_of(word, [](unsigned char byte) { return byte > ' ' && byte < 0x7f; })) {
    phrases.push_back({.text = std::string(word), .line = number});
  } else {
    const Words parts = split(to_ascii(word));
    const std::string original(parts.size() == 1 && parts.front() != word ? word : "");
    for (const std::string& part : parts)
      phrases.push_back({.text = part, .line = number, .original = original});
  }
  if (!rest_.starts_with(';')) return;
  // PGN starts a remark here, but people also part their moves so.
  rest_ = skipping(rest_, ";");
  if (nested || !goes_on_in_prose(rest_)) return;
  phrases.push_back(
      {Phrase::TouchingRemark, std::string(trimmed(std::exchange(rest_, {}))), number});
}

}  // namespace jeux::record
