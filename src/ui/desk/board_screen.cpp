// The course of the study's screen: typing, commands and leaving.

#include "src/ui/desk/board_screen.hpp"

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"
#include "base/wrapping.hpp"
#include "src/ui/desk/help.hpp"
#include "src/ui/tui/pager.hpp"

namespace jeux::ui::desk {

using study::Verb;
using tui::Clock;
using tui::Key;

BoardScreen::BoardScreen(study::Study& study, const storage::PlayOptions& options,
                         tui::Display& display, Entrance entrance)
    : study_(&study), options_(&options), display_(&display), entrance_(entrance) {
  study.keep_reviewing();
}

tui::Picture BoardScreen::draw(Cell window) {
  window_ = window;
  catch_up();
  tui::Picture picture =
      input_.overlay ? input_.overlay->draw(window, display_->style())
                     : tui::draw_screen(study_->editor() != nullptr ? editor_model() : model(),
                                        window, spots_);
  picture.takes_paste = true;
  picture.clipboard = std::exchange(clipboard_, {});
  return picture;
}

void BoardScreen::press(const Key& key) {
  guard_.before(key, input_);
  if (key.kind == Key::None) return;
  if (key.quits()) {
    wish_ = Wish{{key.kind == Key::Closed ? session::Parting::CutOff : session::Parting::Quit}};
    return;
  }
  study_->assistant().stir();
  if (input_.overlay && !key.is(Key::Character, U':') && key.kind != Key::Paste) {
    if (!input_.overlay->press(key)) input_.overlay.reset();
    return;
  }
  input_.overlay.reset();
  if (key.kind != Key::Release) {
    input_.reply.reset();
    wish_.reset();
  }
  catch_up();
  try {
    handle(key);
  } catch (const Error& error) {
    input_.reply = tui::Remark::alone(as_sentence(error.what()), render::Ink::Warning);
  }
}

std::optional<Wish> BoardScreen::take_wish() {
  if (study_->editor() == nullptr && has_escaped()) return Wish{};
  if (wish_ && wish_->retried.any() && study_->assistant().reviewing()) return std::nullopt;
  return std::exchange(wish_, std::nullopt);
}

Wish BoardScreen::run(tui::Terminal& terminal) {
  for (;;) {
    if (terminal.lags()) animation_.skip();
    const tui::Picture picture = draw(terminal.size());
    if (std::optional<Wish> wish = take_wish()) return std::move(*wish);
    terminal.show(picture);
    press(terminal.read(study_->descriptor(),
                        input_.leaving ? input_.leaving : animation_.deadline()));
  }
}

/// Takes in the news, and begins afresh in a new position.
void BoardScreen::catch_up() {
  if (study_->editor() != nullptr && has_escaped()) execute({Verb::Cancel});
  if (const Words told = study_->collect(); !told.empty())
    input_.reply = tui::Remark::alone(join(told, " "), render::Ink::Accent);
  const Position& position = study_->position();
  const bool editing = study_->editor() != nullptr;
  const std::string shown = editing
                                ? "editor"
                                : fmt::format("{} {} {}", study_->place().first,
                                              study_->notebook().tree().current(), position.hash());
  if (shown == shown_) return;
  if (editing || shown_ == "editor") {
    input_.on_board = editing;
    input_.leaving.reset();
    brush_ = setting_ = 0;
  }
  shown_ = shown;
  guard_.forget();
  input_.chosen.reset();
  input_.pointer.picker =
      editing || position.outcome().over() ? tui::Picker() : tui::Picker(position);
  if (input_.pointer.cursor.kind != tui::Spot::OnBoard ||
      input_.pointer.cursor.index >= study_->game().board().size())
    input_.pointer.cursor = {};
  if (input_.on_board && !editing && !input_.pointer.is_of_use()) {
    tui::draw_screen(model(), window_, spots_);
    input_.pointer.aim(spots_);
  }
}

void BoardScreen::handle(const Key& key) {
  if (key.kind != Key::Right && key.kind != Key::Release) animation_.skip();
  if (key.is(Key::Paste, 1)) throw Error(tr("the paste is too long"));
  if (edit_typed(key)) return;
  if (key.kind == Key::Paste) return answer(study_->paste(key.text));
  if (key.kind == Key::Escape) return escape();
  if (const std::optional<study::Command> command = shortcut_of(key)) return execute(*command);
  if (study_->editor() != nullptr) return edit(key);
  if (!step(key) && !use_panel(key)) point(key);
}

/// False if the key has no part in typing.
bool BoardScreen::edit_typed(const Key& key) {
  constexpr int longest = 2000;
  std::optional<std::string>& typed = input_.typed;
  const bool is_key =
      key.confirms() || key.asks_help() || shortcut_of(key) ||
      std::u32string_view(U"<>-+").substr(0, study_->editor() != nullptr ? 4 : 2).find(key.code) !=
          std::u32string_view::npos;
  if (!typed && key.kind == Key::Character && !is_key) typed.emplace();
  if (!typed) return false;
  if (key.kind == Key::Enter) {
    enter_line(*std::exchange(typed, std::nullopt));
    return true;
  }
  if (key.kind == Key::Paste) {
    const std::optional<study::Command> command =
        study::read_command(*typed == ":" ? "paste" : *typed);
    if (command && command->verb == Verb::Paste) {
      typed.reset();
      return false;
    }
    *typed = printable(*typed + join(split(key.text), " "), longest);
  } else if (!tui::edit_line(*typed, key, longest) && key.kind != Key::Escape) {
    return false;
  }
  if (typed->empty() || key.kind == Key::Escape) typed.reset();
  return true;
}

void BoardScreen::enter_line(const std::string& line) {
  if (trimmed(line) == ":") return;
  if (const std::optional<study::Command> command = study_->command_in(line))
    return execute(*command);
  if (study_->editor() != nullptr) return edit_typed_line(line);
  study_->play(input_.pointer.picker.completed(line));
}

void BoardScreen::execute(const study::Command& command) {
  wish_ = wish_of(*study_, command);
  if (wish_ && wish_->retried.any())
    input_.reply = tui::Remark::alone(tr("Looking for the mistakes…"), render::Ink::Faint);
  if (wish_ || command.verb == Verb::Retry) return;
  if (command.verb == Verb::Common) return execute_common(command);
  if (command.argument.empty() && command.verb == Verb::Paste)
    return answer({tr("Paste with your terminal's own key, such as Ctrl-Shift-V.")});
  if (command.argument.empty() && command.verb == Verb::Comment) {
    input_.typed =
        ":" + study::verb_name(Verb::Comment) + " " + study::comment_of(study_->notebook());
    return;
  }
  Words lines = study_->execute(command);
  if (command.verb == Verb::Review) input_.on_board = false;
  if (command.verb == Verb::Copy) {
    clipboard_ = study_->copied(command.argument);
    lines.insert(lines.begin(), {tr("This is sent to the clipboard, if your terminal allows it. "
                                    "Otherwise select it, with Shift held down."),
                                 ""});
  }
  answer(lines);
}

void BoardScreen::execute_common(const study::Command& command) {
  switch (command.common) {
    case session::Verb::Help:
      input_.overlay = std::make_shared<tui::Pager>(
          [files = options_->files](int width, const render::Style& style) {
            render::Page page(width, style.ascii());
            list_board_keys(page);
            list_board_commands(page, ":", files);
            return page.canvas();
          });
      break;
    case session::Verb::Rules: input_.overlay = tui::page_of_rules(study_->game()); break;
    case session::Verb::Board: break;
    case session::Verb::Flip:
      entrance_.turned = !entrance_.turned;
      return answer({tr("The board is turned round.")});
    case session::Verb::Graphics: return answer({display_->set_graphics(command.argument)});
    case session::Verb::Theme: return answer({display_->set_theme(command.argument)});
    case session::Verb::Position: return execute({Verb::Copy, "position"});
    default: answer(study_->execute(command));
  }
}

void BoardScreen::answer(const Words& lines) {
  constexpr int longest_reply = 150;
  if (lines.size() == 1 && width_of(lines[0]) < longest_reply) {
    input_.reply = tui::Remark::alone(lines[0], render::Ink::Accent);
  } else if (!lines.empty()) {
    input_.overlay = tui::page_of_lines(lines);
  }
}

void BoardScreen::escape() {
  if (study_->editor() != nullptr) {
    if (std::exchange(input_.on_board, true)) input_.leaving = Clock::now() + tui::escape_wait;
  } else if (!input_.pointer.picker.cancel() && !std::exchange(input_.on_board, false) &&
             !std::exchange(input_.chosen, std::nullopt) && entrance_.nested) {
    input_.leaving = Clock::now() + tui::escape_wait;
  }
}

}  // namespace jeux::ui::desk
