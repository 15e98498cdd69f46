// The referee logs each move that it receives, and the board after each one that it accepts. Java
// translates the dates and the levels ("FINE", "BUONO"), so only the referee's own words are
// sought. Its system log and its console have the moves without the boards.

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"
#include "games/families/tablut/foreign.hpp"
#include "games/families/tablut/squares.hpp"

namespace jeux::tablut {
namespace {

/// What follows the first `mark` in the line, if it is there.
std::optional<std::string_view> text_after(std::string_view line, std::string_view mark) {
  const std::size_t at = line.find(mark);
  if (at == std::string_view::npos) return std::nullopt;
  return trimmed(line.substr(at + mark.size()));
}

bool is_challenge_log(std::string_view line) {
  return text_after(line, "competition.tablut.") || text_after(line, ": Inizio partita") ||
         (text_after(line, "Turn: ") && text_after(line, " Pawn from "));
}

class ChallengeGame {
 public:
  explicit ChallengeGame(FormInput& input) : input_(input) {}

  bool begun() const { return game_.line != 0; }

  void add(std::string_view line) {
    if (text_after(line, ".domain.GameTablut") || text_after(line, ".domain.GameModernTablut")) {
      throw Error(tr("the Tablut Challenge's logs are read only for Ashton's rules"));
    }
    if (const auto names = text_after(line, "Players:")) add_players(*names);
    if (const auto name = text_after(line, "White player name:")) tag("White", *name);
    if (const auto name = text_after(line, "Black player name:")) tag("Black", *name);
    const auto repeats = text_after(line, "Repeated moves allowed:");
    if (repeats && !repeats->starts_with('0')) {
      warn(input_.line_number(), tr("the referee allowed repetitions, which ashton does not"));
    }
    if (const auto squares = text_after(line, " Pawn from ")) add_move(*squares);
    if (line.ends_with("Stato:")) add_board();
    if (const auto late = text_after(line, "Timeout! Player "))
      forfeit(late->starts_with('W'), "time");
    if (const auto loser = text_after(line, "troppi errori giocatore ")) {
      refuse_move();
      forfeit(loser->starts_with("bianco"), "illegal move");
    }
  }

  Transcript finish() {
    settle_move();
    game_.tag("Game", "tablut");
    game_.tag("Variant", "ashton");
    game_.tag("Result", result_);
    game_.tag("Termination", termination_);
    return std::move(game_);
  }

 private:
  void begin() {
    if (!begun()) game_.line = input_.line_number();
  }

  void tag(const char* name, std::string_view value) {
    begin();
    game_.tag(name, std::string(trimmed(value)));
  }

  void warn(std::uint64_t line, std::string text) {
    game_.warnings.push_back({line, std::move(text)});
  }

  void add_players(std::string_view names) {
    const std::size_t versus = std::min(names.find("\tvs\t"), names.find(" vs "));
    if (versus == std::string_view::npos) return;
    tag("White", names.substr(0, versus));
    tag("Black", names.substr(versus + 4));
  }

  void add_move(std::string_view squares) {
    begin();
    settle_move();
    Words words = split(to_ascii(squares));
    std::erase(words, "to");
    move_ = {Phrase::Word, join(words, "-"), input_.line_number()};
  }

  /// Of a move that no board has followed.
  void settle_move() {
    if (!board_.empty() || (move_ && move_->text.starts_with("null"))) return refuse_move();
    if (move_) game_.add(*std::exchange(move_, std::nullopt));
  }

  void refuse_move() {
    if (!move_) return;
    const Phrase move = *std::exchange(move_, std::nullopt);
    if (move.text.starts_with("null")) return;
    warn(move.line, tr("the referee did not play '{}'", printable(move.text)));
  }

  void forfeit(bool white, const char* reason) {
    result_ = white ? "p2win" : "p1win";
    termination_ = reason;
  }

  /// Nine rows from the first, a dash, and the seat to move or the result.
  void add_board() {
    begin();
    const Words rows = read_words(side + 2);
    if (rows.size() < side + 2) return;
    if (rows.front().size() != side) throw Error(other_board(rows.front().size()));
    std::string board = join({rows.begin(), rows.begin() + side}, "/");
    std::ranges::replace_if(
        board, [](char square) { return square == 'O' || square == 'T'; }, '.');
    const std::string& turn = rows.back();
    const bool won = turn == "WW" || turn == "BW";
    if (board_.empty() && !move_ && game_.phrases.empty()) {
      game_.tag("Position", board + (turn == "B" ? " 2" : " 1"));
    }
    if (won) result_ = turn == "WW" ? "p1win" : "p2win";
    if (turn == "D") result_ = "draw";
    if (move_ && board == board_) {
      refuse_move();
      if (won) termination_ = "illegal move";
    }
    if (move_) game_.add(*std::exchange(move_, std::nullopt));
    board_ = std::move(board);
  }

  Words read_words(std::size_t count) {
    Words words;
    for (std::string line; words.size() < count && input_.read_line(line);) {
      if (!trimmed(line).empty()) words.emplace_back(trimmed(line));
    }
    return words;
  }

  FormInput& input_;
  Transcript game_;
  /// Received, and not yet known to be accepted.
  std::optional<Phrase> move_;
  std::string board_;
  std::string result_;
  std::string termination_;
};

class ChallengeReader final : public FormReader {
 public:
  explicit ChallengeReader(FormInput& input) : input_(input) {}

  std::optional<Transcript> next() override {
    ChallengeGame game(input_);
    for (std::string line; input_.read_line(line);) {
      if (game.begun() &&
          (text_after(line, "Players:") || text_after(line, "White player name:"))) {
        input_.put_back(std::move(line));
        break;
      }
      game.add(trimmed(line));
    }
    return game.begun() ? std::optional(game.finish()) : std::nullopt;
  }

 private:
  FormInput& input_;
};

}  // namespace

FileForm challenge_form() {
  return {is_challenge_log, open_as<ChallengeReader>};
}

}  // namespace jeux::tablut
