// OpenTafl's records: tags as [name:value], then a turn on each line, which may be followed by
// [a comment on its first move|one on its second]. Brackets may span lines.

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "base/letters.hpp"
#include "base/translation.hpp"
#include "games/families/tablut/foreign.hpp"
#include "games/families/tablut/squares.hpp"

namespace jeux::tablut {
namespace {

constexpr std::array<std::string_view, 19> otg_tags{
    "event",     "site",        "date",           "round",          "attackers",
    "defenders", "result",      "annotator",      "compiler",       "time-control",
    "variant",   "termination", "time-remaining", "start-comment",  "puzzle-mode",
    "rules",     "position",    "puzzle-start",   "puzzle-prestart"};

struct OtgRule {
  std::string_view key;
  /// When the key is left out.
  std::string_view usual;
  /// The values, a letter each, that agree with `linnaeus`.
  std::string_view ours;
};

constexpr std::array<OtgRule, 9> otg_rules{{{"esc", "c", "e"},
                                            {"surf", "y", "y"},
                                            {"ka", "y", "yn"},
                                            {"ks", "s", "c"},
                                            {"kj", "n", "n"},
                                            {"sw", "n", "n"},
                                            {"efe", "n", "n"},
                                            {"linc", "n", "n"},
                                            {"ber", "n", "n"}}};

bool is_otg_tag(std::string_view line) {
  const std::size_t colon = line.find(':');
  return line.starts_with('[') && colon != std::string_view::npos &&
         std::ranges::count(otg_tags, line.substr(1, colon - 1)) > 0;
}

/// "time-control" is our TimeControl.
std::string own_tag_name(std::string_view name) {
  std::string own;
  for (const std::string& part : split(name, "- ")) own += capitalized(fold(part));
  return own;
}

class OtgGame {
 public:
  bool begun() const { return game_.line != 0; }
  /// Whether a line that is one of OpenTafl's tags belongs to the next game.
  bool is_left_by(std::string_view line) const {
    return has_moves_ || (!rules_.empty() && line.starts_with("[rules:"));
  }

  void add_bracket(std::string_view text, std::uint64_t line) {
    const std::size_t colon = text.find(':');
    if (!has_moves_ && colon < text.find(' ')) {
      return add_tag(text.substr(0, colon), std::string(trimmed(text.substr(colon + 1))), line);
    }
    // Each part goes after its move of the turn.
    for (const Phrase& move : std::exchange(turn_, {})) {
      const std::size_t bar = std::min(text.find('|'), text.size());
      game_.add(move);
      add_comment(text.substr(0, bar), line);
      text.remove_prefix(std::min(bar + 1, text.size()));
    }
    add_comment(text, line);
  }

  void add_turn(std::string_view text, std::uint64_t line) {
    const Words words = split(to_ascii(text));
    if (words.empty()) return;
    if (!begun()) {
      if (!game_.warnings.empty()) return;
      return game_.warnings.push_back(
          {line, tr("'{}' is outside any game, and is passed over", printable(trimmed(text)))});
    }
    end_turn();
    has_moves_ = true;
    // A variation is numbered by its address, as in "8a.1.1a.".
    const std::string& number = words.front();
    const bool numbered = number.find_first_of("0123456789") == 0 && number.ends_with('.');
    if (numbered && !parse_decimal(number.substr(0, number.size() - 1))) {
      if (!std::exchange(has_variation_, true)) {
        game_.warnings.push_back({line, tr("OpenTafl's variations are kept only as comments")});
      }
      return add_comment(text, line);
    }
    for (auto word = words.begin() + (numbered ? 1 : 0); word != words.end(); ++word) {
      turn_.push_back({Phrase::Word, *word, line});
    }
  }

  void fail(std::uint64_t line, std::string cause) { game_.fail(line, std::move(cause)); }

  Transcript finish() {
    end_turn();
    const bool attackers_first = rule("atkf", "y") != "n";
    game_.tag("Game", "tablut");
    game_.tag("Variant", std::string(attackers_first ? "linnaeus" : "linnaeus,defenders-first") +
                             (rule("ka", "y") == "n" ? ",unarmed-king" : ""));
    if (result_ == "1" || result_ == "-1") {
      game_.tag("Result", (result_ == "1") == attackers_first ? "p1win" : "p2win");
    } else {
      game_.tag("Result", result_ == "0" ? "draw" : result_);
    }
    const std::uint64_t size = parse_decimal(rule("dim", "9")).value_or(0);
    if (size != side)
      return {.line = game_.line, .tags = game_.tags, .fault = {rules_line_, other_board(size)}};
    game_.tag("Position", position_.empty() ? start() : position_);
    warn_of_other_rules();
    return std::move(game_);
  }

 private:
  void add_tag(std::string_view name, std::string value, std::uint64_t line) {
    if (!begun()) game_.line = line;
    if (name == "rules") {
      rules_line_ = line;
      for (const std::string& entry : split(value)) {
        const std::size_t colon = entry.find(':');
        rules_[entry.substr(0, colon)] = entry.substr(colon + 1);
      }
    } else if (name == "result") {
      result_ = std::move(value);
    } else if (name == "position") {
      position_ = std::move(value);
    } else if (name == "start-comment") {
      add_comment(value, line);
    } else if (!fold(name).empty()) {
      // Its variant is a mere name, and ours comes from the rules.
      game_.tag(name == "variant" ? "VariantName" : own_tag_name(name), std::move(value));
    }
  }

  void add_comment(std::string_view text, std::uint64_t line) {
    if (!trimmed(text).empty()) game_.add({Phrase::Comment, std::string(trimmed(text)), line});
  }

  void end_turn() {
    for (const Phrase& move : std::exchange(turn_, {})) game_.add(move);
  }

  std::string rule(std::string_view key, std::string_view usual) const {
    const auto found = rules_.find(std::string(key));
    return found == rules_.end() ? std::string(usual) : found->second;
  }

  std::string start() const {
    Words upside_down = split(rule("starti", ""), "/");
    std::ranges::reverse(upside_down);
    return rule("start", join(upside_down, "/"));
  }

  void warn_of_other_rules() {
    Words others;
    for (const auto& [key, usual, ours] : otg_rules) {
      const std::string value = rule(key, usual);
      if (ours.find(value) == std::string_view::npos)
        others.push_back(std::string(key) + ":" + value);
    }
    if (rule("spd", "-1") != "-1") others.push_back("spd:" + rule("spd", ""));
    if (others.empty() || rules_.empty()) return;
    game_.warnings.push_back({rules_line_, tr("it is read under linnaeus, whose rules are not {}",
                                              printable(join(others, " ")))});
  }

  Transcript game_;
  std::map<std::string, std::string> rules_;
  std::uint64_t rules_line_ = 0;
  std::string result_;
  std::string position_;
  /// The moves of the last line, which may yet get comments.
  std::vector<Phrase> turn_;
  bool has_moves_ = false;
  bool has_variation_ = false;
};

class OtgReader final : public FormReader {
 public:
  explicit OtgReader(FormInput& input) : input_(input) {}

  std::optional<Transcript> next() override {
    OtgGame game;
    for (std::string line; input_.read_line(line);) {
      if (is_otg_tag(trimmed(line)) && game.is_left_by(trimmed(line))) {
        input_.put_back(std::move(line));
        break;
      }
      scan(line, game);
    }
    if (depth_ > 0) game.fail(opened_at_, tr("a '{}' is never closed", '['));
    depth_ = 0;
    return game.begun() ? std::optional(game.finish()) : std::nullopt;
  }

 private:
  void scan(std::string_view line, OtgGame& game) {
    if (depth_ == 0) text_.clear();
    for (const char letter : line) {
      if (letter == '[' && depth_++ == 0) {
        opened_at_ = input_.line_number();
        game.add_turn(std::exchange(text_, {}), opened_at_);
      } else if (letter == ']' && depth_ > 0 && --depth_ == 0) {
        game.add_bracket(std::exchange(text_, {}), opened_at_);
      } else {
        text_ += letter;
      }
    }
    if (depth_ == 0) return game.add_turn(text_, input_.line_number());
    if (!text_.ends_with(' ')) text_ += ' ';
  }

  FormInput& input_;
  /// Since the last outer bracket.
  std::string text_;
  std::size_t depth_ = 0;
  std::uint64_t opened_at_ = 0;
};

}  // namespace

FileForm opentafl_form() {
  return {is_otg_tag, open_as<OtgReader>};
}

}  // namespace jeux::tablut
