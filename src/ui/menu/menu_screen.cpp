#include "src/ui/menu/menu_screen.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"
#include "src/record/reader.hpp"
#include "src/session/narration.hpp"
#include "src/ui/menu/menu_view.hpp"
#include "src/ui/menu/name_form.hpp"
#include "src/ui/menu/setup_form.hpp"
#include "src/ui/tui/fitting.hpp"
#include "src/ui/tui/overlay.hpp"
#include "src/ui/tui/pager.hpp"

namespace jeux::ui::menu {
namespace {

class MenuScreen {
 public:
  MenuScreen(storage::PlayOptions& options, storage::Storage& storage, session::Lobby& lobby)
      : options_(&options), storage_(&storage), lobby_(&lobby) {
    state_.view.reminder = options.reminder;
    reload();
  }

  tui::Picture draw(Cell window, const render::Style& style) {
    if (state_.overlay) return state_.overlay->draw(window, style);
    return draw_menu(state_.view, window, style, list_area_);
  }

  /// Gives the game once one is chosen.
  std::optional<session::GameStart> press(const tui::Key& key) {
    guard_.before(key, state_);
    if (key.kind == tui::Key::None || key.kind == tui::Key::Release) return std::nullopt;
    try {
      if (!state_.overlay) {
        handle(key);
      } else if (!state_.overlay->press(key)) {
        state_.overlay.reset();
      }
    } catch (const Error& error) {
      state_.overlay.reset();
      state_.view.complaint = as_sentence(error.what());
    }
    return std::exchange(chosen_, std::nullopt);
  }

  bool told_to_quit() const { return quits_; }

 private:
  struct State {
    MenuView view;
    std::shared_ptr<tui::Overlay> overlay;
  };

  const MenuRow* selected() const { return state_.view.selected_row(); }

  void reload() {
    saves_ = storage_->unfinished_games();
    tables_ = lobby_->list(*storage_);
    state_.view.results = storage::read_results(*storage_);
    state_.view.user = storage_->user();
    state_.view.may_rename = !storage_->is_confined();
    search("");
  }

  void search(const std::string& text) {
    MenuView& view = state_.view;
    view.search = text;
    const std::string sought = text.starts_with(':') ? "" : text;
    view.rows = table_rows(tables_, sought);
    std::ranges::move(menu_rows(saves_, sought), std::back_inserter(view.rows));
    view.top = 0;
    select(first_choice(view.rows, text), 1);
  }

  /// Steps over a heading in the direction given.
  void select(int row, int direction) {
    MenuView& view = state_.view;
    view.preview.reset();
    if (view.rows.empty()) return;
    row = std::clamp(row, 1, static_cast<int>(view.rows.size()) - 1);
    view.selected = view.rows[row].entry == nullptr ? row + direction : row;
    const Entry& entry = *selected()->entry;
    try {
      if (selected()->save) {
        const auto tree = record::RecordReader(selected()->save->path.string()).next()->record.tree;
        if (tree) view.preview = tree->position().clone();
      }
    } catch (const Error&) {
      // The fault is told if the game is chosen.
      view.preview.reset();
    }
    if (selected()->table) view.preview = entry.make(selected()->table->game)->start();
    if (!view.preview) view.preview = entry.make({&entry, {}})->start();
  }

  void handle(const tui::Key& key) {
    MenuView& view = state_.view;
    view.complaint.clear();
    const int page = std::max(list_area_.height - 1, 1);
    switch (key.kind) {
      case tui::Key::Up:
      case tui::Key::WheelUp: return select(view.selected - 1, -1);
      case tui::Key::Down:
      case tui::Key::WheelDown: return select(view.selected + 1, 1);
      case tui::Key::PageUp: return select(view.selected - page, -1);
      case tui::Key::PageDown: return select(view.selected + page, 1);
      case tui::Key::Home: return select(0, 1);
      case tui::Key::End: return select(static_cast<int>(view.rows.size()), 1);
      case tui::Key::Escape: return reload();
      case tui::Key::Enter: return open();
      case tui::Key::Delete: return shelve();
      case tui::Key::Tab: return rename();
      case tui::Key::Press: return click(key.mouse);
      default: break;
    }
    if (key.asks_help()) {
      if (view.preview) state_.overlay = tui::page_of_rules(view.preview->game());
    } else if (key.confirms() && view.search.empty()) {
      open();
    } else if (std::string text = view.search; tui::edit_line(text, key, 24)) {
      search(text);
    }
  }

  void click(Cell cell) {
    const MenuView& view = state_.view;
    const int row = view.top + cell.y - list_area_.y;
    if (!tui::lies_in(cell, list_area_) || row >= std::ssize(view.rows)) return;
    row == view.selected ? open() : select(row, 1);
  }

  void open() {
    if (const std::optional<session::Command> command = session::read_command(state_.view.search))
      quits_ = command->verb == session::Verb::Quit;
    if (quits_ || selected() == nullptr || state_.view.search.starts_with(':')) return;
    if (selected()->table) {
      chosen_ = lobby_->join(selected()->table->name, *options_, *storage_);
      return;
    }
    if (selected()->save) {
      chosen_ = session::open_file(selected()->save->path, *options_, *storage_);
      return;
    }
    const Entry& entry = *selected()->entry;
    state_.overlay = std::make_shared<SetupForm>(
        entry, *options_, storage::describe_results(state_.view.results, entry.id),
        [this](const storage::PlayOptions& wanted) {
          chosen_ = session::GameStart{storage::new_game(wanted)};
          options_->usual_level = chosen_->saved->level;
        });
  }

  void shelve() {
    if (selected() == nullptr || !selected()->save) return;
    storage_->shelve(selected()->save->path);
    reload();
  }

  void rename() {
    if (storage_->is_confined()) return;
    state_.overlay = std::make_shared<NameForm>(storage_->users(), [this](const std::string& name) {
      *storage_ = storage_->as_user(name);
      reload();
    });
  }

  storage::PlayOptions* options_;
  storage::Storage* storage_;
  session::Lobby* lobby_;
  std::vector<storage::SaveFile> saves_;
  std::vector<session::OpenTable> tables_;
  State state_;
  tui::EscapeGuard<State> guard_;
  render::Rect list_area_;
  std::optional<session::GameStart> chosen_;
  bool quits_ = false;
};

}  // namespace

std::optional<session::GameStart> choose_game(tui::Terminal& terminal,
                                              storage::PlayOptions& options,
                                              storage::Storage& storage, session::Lobby& lobby) {
  MenuScreen menu(options, storage, lobby);
  while (!menu.told_to_quit()) {
    terminal.show(menu.draw(terminal.size(), terminal.display().style()));
    const tui::Key key = terminal.read();
    if (key.quits()) break;
    if (std::optional<session::GameStart> start = menu.press(key)) return start;
  }
  return std::nullopt;
}

}  // namespace jeux::ui::menu
