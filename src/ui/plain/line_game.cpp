#include "src/ui/plain/line_game.hpp"

#include <unistd.h>

#include <utility>

#include "base/console.hpp"
#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/signals.hpp"
#include "base/translation.hpp"
#include "games/notation/game_texts.hpp"
#include "games/notation/wording.hpp"
#include "src/session/answers.hpp"
#include "src/session/narration.hpp"
#include "src/study/analysis_thread.hpp"
#include "src/study/review_sheet.hpp"
#include "src/ui/plain/diagram.hpp"
#include "src/ui/render/commands_page.hpp"
#include "src/ui/render/page.hpp"
#include "src/ui/render/rules_page.hpp"

namespace jeux::ui::plain {
namespace {

class LineGame {
 public:
  LineGame(session::GameClient& client, const storage::PlayOptions& options, LineReader& input,
           const session::TakeDetour& detour)
      : client_(&client),
        options_(&options),
        input_(&input),
        detour_(&detour),
        draws_(options.board) {}

  session::Parting run() {
    const bool live = LineReader::interactive() || !input_->typed_ahead();
    introduce();
    while (!parting_ && leaving_signal() == 0) {
      if (const std::optional<session::Event> event = client_->next()) {
        tell(*event);
        continue;
      }
      const session::GameStatus status = client_->status();
      tell_status(status);
      if (status.task && status.outcome.over()) {
        answer_try(*status.task);
        continue;
      }
      if (status.outcome.over()) return conclude(status);
      if (status.awaited && !hint_due_) {
        take_turn(status);
      } else if (status.shared && live && !hint_due_) {
        take_line();
      } else {
        wait_for(-1, client_->descriptor(), std::nullopt);
      }
    }
    return parting_.value_or(session::Parting::CutOff);
  }

 private:
  const Position& position() const { return client_->position(); }
  const Game& game() const { return position().game(); }

  void introduce() const {
    if (const std::optional<session::Task> task = client_->status().task) {
      return say(as_sentence(game_title(game())) + " " + task->title);
    }
    Words seats;
    for (const std::string& player : client_->status().players) {
      seats.push_back(tr("{}: {}.", game().seat_name(static_cast<Seat>(seats.size())), player));
    }
    say(game_title(game()) + ". " + join(seats, " "));
    say(aim_of(game()));
  }

  void tell_status(const session::GameStatus& status) {
    if (status.warning != warning_ && !status.warning.empty()) print_error(status.warning);
    warning_ = status.warning;
    if (status.notice != notice_ && !status.notice.empty()) say(status.notice);
    notice_ = status.notice;
  }

  void tell(const session::Event& event) {
    if (event.kind == session::Event::Kind::Called) parting_ = session::Parting::Menu;
    if (event.kind != session::Event::Kind::Note && event.kind != session::Event::Kind::Said)
      hint_due_ = false;
    if (event.kind == session::Event::Kind::Played || event.kind == session::Event::Kind::Changed)
      asked_ = clued_ = false;
    if (event.kind == session::Event::Kind::Hint) return tell_hint(event);
    if (event.kind != session::Event::Kind::Played) return say(event.text);
    const Seat viewer = client_->status().viewer;
    session::Telling telling = session::tell_last(position(), viewer);
    // The token teaches the notation, and lets a script follow the game.
    const std::string token =
        shown_token(game(), position().recent(1)->history_seen_by(viewer).back());
    if (!telling.report.words.empty()) {
      if (telling.played.actor != chance_seat) telling.report.words += " (" + token + ")";
      say(session::sentence_of(game(), {telling}));
    }
    say_all(telling.report.notices);
    if (const std::string warning = position().stall_warning(); !warning.empty()) say(warning);
  }

  session::Parting conclude(const session::GameStatus& status) {
    if (draws_) show_board();
    say(session::result_sentence(position(), status.outcome));
    // The token is for scripts, and means nothing in French.
    if (language() == Language::English || !LineReader::interactive())
      say(tr("Result: {}", game().result_token(status.outcome)));
    if (status.shared) {
      // The table tells of the ratings once it has stored the game.
      client_->settle();
      tell_status(client_->status());
    }
    return status.from_lobby ? session::Parting::Lobby : session::Parting::Quit;
  }

  void answer_try(const session::Task& task) {
    if (draws_ && task.met) show_board();
    say(task.verdict);
    if (task.met) {
      parting_ = session::Parting::Next;
    } else {
      client_->execute({session::Verb::Undo});
    }
  }

  void show_board() const {
    show_diagram(game(), position().scene(client_->status().viewer), turned_);
  }

  /// A person is told where to look, and must ask again for the move; a script gets both at once.
  void tell_hint(const session::Event& hint) {
    const std::string& clue = hint.advice.clue;
    if (!clue.empty() && !std::exchange(clued_, true)) {
      if (LineReader::interactive()) return say(tr("Hint: {}. Ask again for the move.", clue));
      say(as_sentence(clue));
    }
    say(hint.text);
    if (!hint.advice.explanation.empty()) say(hint.advice.explanation);
  }

  void analyse(session::Verb verb) {
    if (!*detour_) throw Error(tr("that is only for a game"));
    if (verb == session::Verb::Study) {
      parting_ = (*detour_)(*client_, {verb, position().history().size(), turned_});
      asked_ = false;
      return;
    }
    session::require_no_secrets(*client_);
    client_->note_help();
    client_->pause();
    study::print_review(position(), study::review_options(*options_), false, say);
  }

  /// Scrolls one person's cards away before another's are shown. A script is never held up.
  void hand_over(const session::GameStatus& status) {
    const bool shared = game().has_secrets() && status.own.count() > 1;
    if (!shared || status.viewer == at_keyboard_ || !LineReader::interactive() ||
        isatty(STDOUT_FILENO) == 0)
      return;
    constexpr std::size_t screenful = 60;
    if (at_keyboard_ != no_seat) say(std::string(screenful, '\n'));
    at_keyboard_ = status.viewer;
    say(tr("Pass the keyboard to {}, who presses Enter.", subject(game(), status.viewer)));
    input_->read();
  }

  void greet(const session::GameStatus& status) const {
    if (!status.task) return say(tr("Type a move, or 'help'."));
    say(tr(game().entry().notation));
    say(tr("Type a move, or 'hint', 'solution', 'next' or 'help'."));
  }

  void take_turn(const session::GameStatus& status) {
    if (!asked_) {
      // A script that waits for the question may then read the save.
      if (!LineReader::interactive() && !input_->typed_ahead()) client_->settle();
      hand_over(status);
      if (draws_ && position().actor() != chance_seat) show_board();
      if (!draws_ && game().has_chance())
        say_all(session::describe_surroundings(game(), position().scene(status.viewer)));
      if (!std::exchange(greeted_, true)) greet(status);
      if (status.task) say(status.task->text);
      if (status.clocks.timed()) say(session::describe_clocks(game(), status.clocks));
      say(as_sentence(session::turn_sentence(position())));
      asked_ = true;
    }
    take_line();
  }

  void take_line() {
    const std::optional<std::string> line = input_->read(client_->descriptor());
    if (!line && input_->ended()) parting_ = session::Parting::CutOff;
    if (!line || trimmed(*line).empty()) return;
    try {
      const std::optional<session::Command> command = session::read_command(*line);
      command ? execute(*command) : client_->submit(*line);
    } catch (const Error& error) {
      say(tr("'{}' is refused: {}", printable(trimmed(*line)), error.what()));
    }
  }

  void execute(const session::Command& command) {
    switch (command.verb) {
      case session::Verb::Help: return help();
      case session::Verb::Rules:
        return say_all(render::rules_page(game(), line_width, ascii_only()));
      case session::Verb::Flip: turned_ = !turned_; [[fallthrough]];
      case session::Verb::Board: draws_ = options_->board; return show_board();
      case session::Verb::Pieces: draws_ = false; [[fallthrough]];
      case session::Verb::Moves:
      case session::Verb::History:
      case session::Verb::Dice:
      case session::Verb::Clock:
      case session::Verb::Position: return say_all(session::answer(*client_, command.verb));
      case session::Verb::Review:
      case session::Verb::Study: return analyse(command.verb);
      case session::Verb::Marks:
      case session::Verb::Graphics:
      case session::Verb::Theme: throw Error(tr("that is only for the full screen"));
      case session::Verb::Solution:
        session::require_task(*client_);
        return client_->execute(command);
      case session::Verb::Say:
        return command.argument.empty() ? say_all(session::answer(*client_, command.verb))
                                        : client_->execute(command);
      case session::Verb::Next:
      case session::Verb::Lobby:
      case session::Verb::Practice:
      case session::Verb::Menu:
      case session::Verb::Quit: parting_ = session::parting_for(*client_, command.verb); return;
      default: client_->execute(command); hint_due_ = command.verb == session::Verb::Hint;
    }
  }

  void help() const {
    render::Page page(line_width, ascii_only());
    page.paragraph(tr(game().entry().notation));
    render::add_commands(page, "", *options_, client_->status().task.has_value());
    page.skip();
    page.line(tr("After 'pieces', the board is not drawn again until you type 'board'."));
    say_all(page.canvas().lines());
  }

  session::GameClient* client_;
  const storage::PlayOptions* options_;
  LineReader* input_;
  const session::TakeDetour* detour_;
  bool draws_;
  bool turned_ = false;
  bool greeted_ = false;
  /// Whether the person has been told that this position awaits them.
  bool asked_ = false;
  /// The next line waits for the hint, so that a script's answers come in order.
  bool hint_due_ = false;
  bool clued_ = false;
  Seat at_keyboard_ = no_seat;
  std::string warning_;
  std::string notice_;
  std::optional<session::Parting> parting_;
};

}  // namespace

session::Parting play_in_lines(session::GameClient& client, const storage::PlayOptions& options,
                               LineReader& input, const session::TakeDetour& detour) {
  return LineGame(client, options, input, detour).run();
}

}  // namespace jeux::ui::plain
