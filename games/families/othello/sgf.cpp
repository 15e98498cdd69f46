// SGF with GM[2], and GGF, which is one node of SGF with a few properties of its own.

#include "games/notation/sgf.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"
#include "games/families/othello/foreign.hpp"
#include "games/families/othello/squares.hpp"

namespace jeux::othello {
namespace {

constexpr std::array<std::pair<std::string_view, const char*>, 12> tag_names{
    {{"PB", "Black"},
     {"PW", "White"},
     {"EV", "Event"},
     {"RO", "Round"},
     {"PC", "Site"},
     {"DT", "Date"},
     {"GN", "Title"},
     {"ON", "Opening"},
     {"BR", "BlackRating"},
     {"WR", "WhiteRating"},
     {"RB", "BlackRating"},
     {"RW", "WhiteRating"}}};

/// "fe" and "F5" are one square.
std::optional<int> square_named(std::string_view value) {
  const std::string name = fold(value);
  if (name.size() != 2) return std::nullopt;
  const int column = name[0] - 'a';
  const int row = name[1] - (name[1] >= 'a' ? 'a' : '1');
  if (std::min(column, row) < 0 || std::max(column, row) >= side) return std::nullopt;
  return row * side + column;
}

/// GGF adds an evaluation and a time, each after a slash.
std::string move_word(std::string_view value) {
  value = value.substr(0, value.find('/'));
  if (const auto square = square_named(value)) {
    return fmt::format("{:c}{}", 'a' + *square % side, *square / side + 1);
  }
  const std::string name = fold(value);
  return name.empty() || name == "tt" || name == "pa" ? "pass" : to_ascii(value);
}

/// SGF names the winner, as in "W+14" or "B+R". GGF gives Black's margin, as in "-14.000:r".
void transcribe_result(const std::string& value, Transcript& game) {
  const std::string folded = fold(value);
  if (folded.empty() || folded == "void") return;
  const bool named = value.size() > 1 && value[1] == '+';
  char* end = nullptr;
  const char* figures = value.c_str() + (named ? 2 : 0);
  const std::int64_t margin = std::strtol(figures, &end, 10);
  const std::string_view rest = end;
  if (!named && (end == figures || rest.starts_with('-') || rest.starts_with('/'))) {
    return game.tag("Result", value);
  }
  const std::string cause = fold(skipping(rest, ".0"));
  if (cause.starts_with('r')) game.tag("Termination", "resignation");
  if (cause.starts_with('t')) game.tag("Termination", "time");
  const bool black_wins = named ? folded[0] == 'b' : value[0] != '-';
  const bool whole = cause.empty() && end != figures;
  if (whole && margin % 2 == 0 && margin >= -square_count && margin <= square_count) {
    const std::int64_t black = square_count / 2 + (black_wins ? 1 : -1) * std::abs(margin) / 2;
    return game.tag("Result", fmt::format("{}-{}", black, square_count - black));
  }
  // A game that was resigned on a level board does not say by whom.
  if (named || margin != 0 || cause.find_first_of("123456789") == 0) {
    game.tag("Result", black_wins ? "1-0" : "0-1");
  }
}

/// Turns the properties of one game into tags and phrases.
class SgfGame {
 public:
  explicit SgfGame(Transcript& game) : game_(game) {}

  std::vector<Phrase> transcribe(const sgf::Node& node) {
    std::vector<Phrase> phrases;
    for (const sgf::Property& property : node.properties) {
      if (refused_) break;
      const std::string& name = property.name;
      const std::string& value = property.values.front();
      if (name == "C" || name == "GC") phrases.push_back({Phrase::Comment, value, property.line});
      if (name == "B" || name == "W") {
        if (mover_ == 0) mover_ = name[0];
        moved_ = true;
        // A node's comment is on its move, in whichever order they are written.
        phrases.insert(
            std::ranges::find(phrases, false, &Phrase::is_word),
            {Phrase::Word, move_word(value), property.line, name == "B" ? "black" : "white"});
      }
      try {
        add_to_heading(property);
      } catch (const Error& error) {
        game_.fault = {property.line, error.what()};
        refused_ = true;
      }
    }
    return phrases;
  }

  void finish() {
    if (!squares_.empty()) game_.tag("Position", squares_ + (mover_ == 'W' ? " O" : " X"));
  }

 private:
  void add_to_heading(const sgf::Property& property) {
    const std::string& name = property.name;
    const std::string& value = property.values.front();
    const auto* const tag = std::ranges::find(tag_names, name, [](auto row) { return row.first; });
    if (tag != tag_names.end()) game_.tag(tag->second, value);
    if (name == "RE") transcribe_result(value, game_);
    if (name == "GM" && value != "2" && fold(value) != "othello" && fold(value) != "reversi") {
      throw Error(tr("SGF and GGF are read only for Othello, not for GM[{}]", printable(value)));
    }
    if (name == "SZ" || name == "TY" || name == "BO") check_board(name, value);
    if (name == "BO") game_.tag("Position", value.substr(value.find(' ') + 1));
    if (name == "AB" || name == "AW" || name == "AE") set_up(property);
    if (name == "PL" && !moved_) mover_ = fold(value) == "w" || value == "2" ? 'W' : 'B';
  }

  /// A type of GGF, such as "s8r18", has the size first among its numbers.
  static void check_board(std::string_view name, std::string_view value) {
    if (name == "TY" && value.find('a') != std::string_view::npos) {
      throw Error(tr("Anti-Othello, where the fewest discs win, is not read"));
    }
    constexpr std::string_view digits = "0123456789";
    value.remove_prefix(std::min(value.find_first_of(digits), value.size()));
    value = value.substr(0, value.find_first_not_of(digits));
    if (!value.empty() && value != "8") {
      throw Error(tr("Othello on a board of size {} is not read", printable(value)));
    }
  }

  void set_up(const sgf::Property& property) {
    if (moved_) throw Error(tr("discs that are set up after the first move are not read"));
    // The centre is never empty, so a file need not list it.
    if (squares_.empty()) squares_ = fmt::format("{:-^64}", "OX------XO");
    const char disc = std::string_view("XO-")[std::string_view("BWE").find(property.name[1])];
    for (const std::string& value : property.values) {
      // Two corners stand for a rectangle.
      const auto first = square_named(value.substr(0, value.find(':')));
      const auto last = square_named(value.substr(value.find(':') + 1));
      if (!first || !last) throw Error(tr("there is no square '{}'", printable(value)));
      for (int square = *first; square <= *last; ++square) {
        const int column = square % side;
        if (column >= *first % side && column <= *last % side) squares_[square] = disc;
      }
    }
  }

  Transcript& game_;
  /// Empty unless discs are set up.
  std::string squares_;
  char mover_ = 0;
  bool moved_ = false;
  bool refused_ = false;
};

class SgfReader final : public FormReader {
 public:
  explicit SgfReader(FormInput& input) : parser_(input) {}

  std::optional<Transcript> next() override {
    Transcript game;
    const std::optional<sgf::Tree> tree = parser_.next(game);
    if (!tree) return game.warnings.empty() ? std::nullopt : std::optional(game);
    game.tag("Game", "othello");
    SgfGame properties(game);
    sgf::transcribe_lines(*tree, game,
                          [&](const sgf::Node& node) { return properties.transcribe(node); });
    properties.finish();
    return game;
  }

 private:
  sgf::Parser parser_;
};

}  // namespace

FileForm sgf_form() {
  return {sgf::opens_game, open_as<SgfReader>};
}

}  // namespace jeux::othello
