#include "src/plain/line_game.hpp"

#include <unistd.h>

#include <utility>

#include "games/core/error.hpp"
#include "games/core/text.hpp"
#include "src/analysis/judge.hpp"
#include "src/analysis/printout.hpp"
#include "src/cli/console.hpp"
#include "src/drawing/board_drawing.hpp"
#include "src/drawing/rules_page.hpp"
#include "src/drawing/views.hpp"
#include "src/session/answers.hpp"
#include "src/session/narration.hpp"
#include "src/session/search_options.hpp"
#include "src/session/signals.hpp"
#include "src/text/game_texts.hpp"
#include "src/text/letters.hpp"

namespace jeux {
namespace {

constexpr int line_width = 79;

void say_all(const Words& lines) {
  for (const std::string& line : lines) say(line);
}

class LineGame {
 public:
  LineGame(Table& table, const PlayOptions& options, LineReader& input)
      : table_(&table), options_(&options), input_(&input), draws_(options.board) {}

  Parting run() {
    const bool live = LineReader::interactive() || !input_->typed_ahead();
    introduce();
    while (!parting_ && leaving_signal() == 0) {
      if (const std::optional<Event> event = table_->next()) {
        tell(*event);
        continue;
      }
      const TableStatus status = table_->status();
      if (status.warning != warning_ && !status.warning.empty()) print_error(status.warning);
      warning_ = status.warning;
      if (status.notice != notice_ && !status.notice.empty()) say(status.notice);
      notice_ = status.notice;
      if (status.outcome.over()) return conclude(status);
      if (status.awaited && !hint_due_) {
        take_turn(status);
      } else if (status.shared && live && !hint_due_) {
        take_line();
      } else {
        wait_for(-1, table_->descriptor(), std::nullopt);
      }
    }
    return parting_.value_or(Parting::CutOff);
  }

 private:
  const Position& position() const { return table_->position(); }
  const Game& game() const { return position().game(); }

  void introduce() const {
    Words seats;
    for (const std::string& player : table_->status().players) {
      seats.push_back(tr("{}: {}.", game().seat_name(static_cast<Seat>(seats.size())), player));
    }
    say(game_title(game()) + ". " + join(seats, " "));
    say(tr(game().entry().aim));
  }

  void tell(const Event& event) {
    if (event.kind != Event::Kind::Note) hint_due_ = false;
    if (event.kind == Event::Kind::Played || event.kind == Event::Kind::Changed) asked_ = false;
    if (event.kind != Event::Kind::Played) return say(event.text);
    const Seat viewer = table_->status().viewer;
    Telling telling = tell_last(position(), viewer);
    // The token teaches the notation, and lets a script follow the game.
    const std::string token = game().token(position().history_seen_by(viewer).back());
    if (!telling.report.words.empty()) {
      if (telling.played.actor != chance_seat) telling.report.words += " (" + token + ")";
      say(sentence_of(game(), {telling}));
    }
    say_all(telling.report.notices);
    if (const std::string warning = position().stall_warning(); !warning.empty()) say(warning);
  }

  Parting conclude(const TableStatus& status) const {
    if (draws_) show_board();
    say(result_sentence(position(), status.outcome));
    say(tr("Result: {}", game().result_token(status.outcome)));
    return Parting::Quit;
  }

  void show_board() const {
    const Scene scene = position().scene(table_->status().viewer);
    say_all(
        draw_board(turned_ ? turned_round(game().layout()) : game().layout(), scene, ascii_only())
            .lines());
    if (const std::string key = legend(game(), scene, ascii_only()); !key.empty()) say(key);
    say_all(describe_surroundings(game(), scene));
  }

  /// Scrolls one person's cards away before another's are shown. A script is never held up.
  void hand_over(const TableStatus& status) {
    const bool shared = game().has_secrets() && status.own.count() > 1;
    if (!shared || status.viewer == at_keyboard_ || !LineReader::interactive() ||
        isatty(STDOUT_FILENO) == 0)
      return;
    constexpr std::size_t screenful = 60;
    if (at_keyboard_ != no_seat) say(std::string(screenful, '\n'));
    at_keyboard_ = status.viewer;
    say(tr("Pass the keyboard to {}, who presses Enter.", game().seat_name(status.viewer)));
    input_->read();
  }

  void take_turn(const TableStatus& status) {
    if (!asked_) {
      hand_over(status);
      if (draws_ && position().actor() != chance_seat) show_board();
      if (!draws_ && game().has_chance())
        say_all(describe_surroundings(game(), position().scene(status.viewer)));
      if (!std::exchange(greeted_, true)) say(tr("Type a move, or 'help'."));
      say(as_sentence(turn_sentence(position())));
      asked_ = true;
    }
    take_line();
  }

  void take_line() {
    const std::optional<std::string> line = input_->read(table_->descriptor());
    if (!line && input_->ended()) parting_ = Parting::CutOff;
    if (!line || trimmed(*line).empty()) return;
    try {
      const std::optional<Order> order = read_order(*line);
      order ? obey(*order) : table_->submit(*line);
    } catch (const Error& error) {
      say(tr("'{}' is refused: {}", printable(trimmed(*line)), error.what()));
    }
  }

  void obey(const Order& order) {
    switch (order.verb) {
      case Verb::Help: return help();
      case Verb::Rules: return say_all(rules_page(game(), line_width, ascii_only()));
      case Verb::Flip: turned_ = !turned_; [[fallthrough]];
      case Verb::Board: draws_ = options_->board; return show_board();
      case Verb::Pieces: draws_ = false; [[fallthrough]];
      case Verb::Moves:
      case Verb::History:
      case Verb::Dice:
      case Verb::Position: return say_all(answer(*table_, order.verb));
      case Verb::Review:
        require_no_secrets(*table_);
        return print_analysis(position(), player_options(*options_, default_review_level), false,
                              say);
      case Verb::Menu: parting_ = Parting::Menu; return;
      case Verb::Quit: parting_ = Parting::Quit; return;
      default: table_->obey(order); hint_due_ = order.verb == Verb::Hint;
    }
  }

  void help() const {
    Page page(line_width, ascii_only());
    page.paragraph(tr(game().entry().notation));
    list_verbs(page, "");
    page.skip();
    page.line(tr("After 'pieces', the board is not drawn again until you type 'board'."));
    say_all(page.canvas().lines());
  }

  Table* table_;
  const PlayOptions* options_;
  LineReader* input_;
  bool draws_;
  bool turned_ = false;
  bool greeted_ = false;
  /// Whether the person has been told that this position awaits them.
  bool asked_ = false;
  /// The next line waits for the hint, so that a script's answers come in order.
  bool hint_due_ = false;
  Seat at_keyboard_ = no_seat;
  std::string warning_;
  std::string notice_;
  std::optional<Parting> parting_;
};

}  // namespace

Parting play_in_lines(Table& table, const PlayOptions& options, LineReader& input) {
  return LineGame(table, options, input).run();
}

}  // namespace jeux
