#include "src/ui/lessons/question.hpp"

#include <algorithm>

#include "base/console.hpp"
#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/wrapping.hpp"
#include "src/ui/tui/fitting.hpp"
#include "src/ui/tui/pager.hpp"

namespace jeux::ui::lessons {
namespace {

using session::Parting;
using tui::Key;

class QuestionScreen {
 public:
  explicit QuestionScreen(const Question& question)
      : question_(&question), selected_(static_cast<int>(question.usual)) {}

  Answered run(tui::Terminal& terminal) {
    while (true) {
      terminal.show(rules_ ? rules_->draw(terminal.size(), terminal.display().style())
                           : draw(terminal.size()));
      const Key key = terminal.settled(terminal.read());
      if (key.quits()) return {{}, key.kind == Key::Closed ? Parting::CutOff : Parting::Quit};
      if (rules_) {
        if (!rules_->press(key)) rules_.reset();
      } else if (key.asks_help() && question_->game != nullptr) {
        rules_ = tui::page_of_rules(*question_->game->make({question_->game, {}}));
      } else if (key.goes_back()) {
        return {};
      } else if (chooses(key)) {
        return {selected_};
      }
    }
  }

 private:
  int count() const { return static_cast<int>(question_->answers.size()); }

  bool chooses(const Key& key) {
    if (key.kind == Key::Press && tui::lies_in(key.mouse, list_)) {
      selected_ = top_ + key.mouse.y - list_.y;
      return true;
    }
    if (key.kind == Key::Up || key.kind == Key::WheelUp || key.kind == Key::BackTab) --selected_;
    if (key.kind == Key::Down || key.kind == Key::WheelDown || key.kind == Key::Tab) ++selected_;
    if (key.kind == Key::PageUp) selected_ -= list_.height;
    if (key.kind == Key::PageDown) selected_ += list_.height;
    if (key.kind == Key::Home) selected_ = 0;
    if (key.kind == Key::End) selected_ = count();
    if (key.kind == Key::Character) seek(fold(to_utf8(key.code)));
    selected_ = std::clamp(selected_, 0, count() - 1);
    return key.confirms();
  }

  /// Goes to the next answer that begins with the letter.
  void seek(const std::string& letter) {
    for (int step = 1; step <= count() && !letter.empty(); ++step) {
      const int index = (selected_ + step) % count();
      if (!fold(question_->answers[index].label).starts_with(letter)) continue;
      selected_ = index;
      return;
    }
  }

  tui::Picture draw(Cell window) {
    const render::Rect frame = tui::framed(window, {50, 14}, {80, std::max(count() + 10, 24)});
    tui::Picture picture{render::Canvas({frame.width, frame.height}), {0, frame.height - 1}};
    render::Canvas& canvas = picture.canvas;
    const int width = frame.width - 2;
    int y = 0;
    const auto paragraph = [&](const std::string& text, render::Ink ink) {
      if (!text.empty()) y += 1 + tui::write_paragraph(canvas, {1, y, width, 5}, text, ink);
    };
    paragraph(question_->heading, render::Ink::Accent);
    paragraph(question_->text, render::Ink::Text);
    paragraph(question_->warning, render::Ink::Warning);

    const int rows = std::clamp(frame.height - y - 2, 1, count());
    top_ = std::clamp(std::clamp(top_, selected_ - rows + 1, selected_), 0, count() - rows);
    list_ = {frame.x + 1, frame.y + y, width, rows};
    for (int index = top_; index < top_ + rows; ++index, ++y) {
      const Answer& answer = question_->answers[index];
      const bool current = index == selected_;
      const std::string note = displayable(answer.note);
      canvas.write({3, y}, tui::fitted(answer.label, width - 4 - width_of(note)),
                   current ? render::Ink::Strong : render::Ink::Text);
      canvas.write({width - width_of(note), y}, note, render::Ink::Faint);
      if (current) tui::mark_selected(canvas, {1, y, width, 1});
    }
    if (top_ + rows < count()) canvas.write({3, y}, tui::symbol("…", "..."), render::Ink::Faint);
    tui::write_hints(picture, width,
                     {{tr("Enter"), tr("choose"), {Key::Enter}},
                      {tui::symbol("↑↓", tr("Up/Down")), tr("change"), {Key::Up}, {Key::Down}},
                      {tr("Esc"), tr("back"), {Key::Escape}},
                      tui::function_hint(10, tr("quit"))});
    return tui::placed(picture, frame);
  }

  const Question* question_;
  std::shared_ptr<tui::Pager> rules_;
  int selected_;
  int top_ = 0;
  /// In the window.
  render::Rect list_;
};

void say_question(const Question& question) {
  plain::say_wrapped(question.heading);
  plain::say_wrapped(question.text);
  for (const auto& [words, label, note] : question.answers) {
    const std::string item = words.front() == label ? label : tr("{}: {}", words.front(), label);
    plain::say("  " + item + (note.empty() ? "" : " (" + note + ")"));
  }
  plain::say(tr("Type your choice, or 'quit'. Enter alone is '{}'.",
                question.answers[question.usual].words.front()));
}

/// Nothing after a command that only asks to see the question again. Throws an Error.
std::optional<Answered> read_answer(const Question& question, std::string_view line) {
  if (trimmed(line).empty()) return Answered{question.usual};
  const auto is_typed = [&](const std::string& word) { return fold(word) == fold(line); };
  Words known;
  for (const Answer& answer : question.answers) {
    if (is_typed(answer.label) || std::ranges::any_of(answer.words, is_typed))
      return Answered{known.size()};
    known.push_back(answer.words.front());
  }
  const std::optional<session::Command> command = session::read_command(line);
  if (!command) throw Error(tr("no choice '{}'{}", printable(line), suggestion(line, known)));
  if (command->verb == session::Verb::Quit) return Answered{{}, Parting::Quit};
  if (command->verb == session::Verb::Menu) return Answered{};
  return std::nullopt;
}

Answered ask_in_lines(plain::LineReader& input, const Question& question) {
  if (!question.warning.empty()) print_error(question.warning);
  say_question(question);
  while (const std::optional<std::string> line = input.read()) {
    try {
      if (const std::optional<Answered> answered = read_answer(question, *line)) return *answered;
      say_question(question);
    } catch (const Error& error) {
      plain::say(as_sentence(error.what()));
    }
  }
  return {{}, Parting::CutOff};
}

}  // namespace

Answered ask(front::FrontEnd& front, const Question& question) {
  return front.terminal() != nullptr ? QuestionScreen(question).run(*front.terminal())
                                     : ask_in_lines(front.input(), question);
}

}  // namespace jeux::ui::lessons
