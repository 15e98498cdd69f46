#include "src/ui/menu/menu_screen.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"
#include "games/catalogue.hpp"
#include "src/learn/puzzles/collection.hpp"
#include "src/record/reader.hpp"
#include "src/session/two_games.hpp"
#include "src/ui/menu/menu_view.hpp"
#include "src/ui/menu/name_form.hpp"
#include "src/ui/menu/setup_form.hpp"
#include "src/ui/plain/typed_words.hpp"
#include "src/ui/progress/pages.hpp"
#include "src/ui/tui/news_pace.hpp"
#include "src/ui/tui/overlay.hpp"
#include "src/ui/tui/pager.hpp"

namespace jeux::ui::menu {

using tui::Key;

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

  /// Gives the choice once it is made.
  std::optional<Choice> press(const Key& key) {
    guard_.before(key, state_);
    if (key.kind == Key::None || key.kind == Key::Release) return std::nullopt;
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

  /// Takes in the lobby's news. The selection stays on its row, or else goes back to the first.
  void follow_lobby() {
    MenuView& view = state_.view;
    for (const session::Event& event : lobby_->update()) {
      if (event.kind == session::Event::Kind::Note) view.complaint = event.text;
    }
    const session::LobbyView& lobby = lobby_->view();
    if (lobby.people.empty()) return;
    if (lobby.challenges.size() > stock_.lobby.challenges.size())
      view.complaint =
          session::describe_challenge(lobby.challenges.back()) + " " + tr("Answer in the lobby.");
    stock_.lobby = lobby;
    const auto tables_end = [&] {
      return std::find_if(view.rows.rbegin(), view.rows.rend(),
                          [](const MenuRow& row) { return row.table.has_value(); })
                 .base() -
             view.rows.begin();
    };
    const std::optional<MenuRow> old =
        selected() != nullptr ? std::optional(*selected()) : std::nullopt;
    const auto from_end = std::ssize(view.rows) - view.selected;
    const bool below = view.selected >= tables_end() && !(old && old->activity == Activity::Lobby);
    view.rows = menu_rows(stock_, view.search.starts_with(':') ? "" : view.search);
    const auto same = std::ranges::find_if(view.rows, [&](const MenuRow& row) {
      return old && (old->table ? row.table && row.table->name == old->table->name
                                : row.activity == Activity::Lobby);
    });
    if (old && below) {
      view.selected = static_cast<int>(std::ssize(view.rows) - from_end);
    } else if (same != view.rows.end()) {
      view.selected = static_cast<int>(same - view.rows.begin());
    } else {
      select(first_choice(view.rows, view.search), 1);
    }
  }

  bool told_to_quit() const { return quits_; }

 private:
  struct State {
    MenuView view;
    std::shared_ptr<tui::Overlay> overlay;
  };

  const MenuRow* selected() const { return state_.view.selected_row(); }

  void reload() {
    lobby_->introduce(*options_, *storage_);
    lobby_->attend(session::Doing::InMenu);
    stock_ = {.lobby = lobby_->view(),
              .meeting_place = lobby_->is_public(),
              .saves = storage_->unfinished_games(),
              .pupils = !storage_->is_confined() && !storage_->users().empty()};
    state_.view.complaint = learn::progress::Journal(*storage_).warning();
    state_.view.results = storage::read_results(*storage_);
    state_.view.user = storage_->user();
    state_.view.may_rename = !storage_->is_confined();
    search("");
  }

  void search(const std::string& text) {
    MenuView& view = state_.view;
    view.search = text;
    view.rows = menu_rows(stock_, text.starts_with(':') ? "" : text);
    view.top = 0;
    select(first_choice(view.rows, text), 1);
  }

  /// Steps over a heading in the direction given.
  void select(int row, int direction) {
    MenuView& view = state_.view;
    view.preview.reset();
    if (view.rows.empty()) return;
    row = std::clamp(row, 1, static_cast<int>(view.rows.size()) - 1);
    view.selected = view.rows[row].is_heading() ? row + direction : row;
    if (selected()->entry == nullptr) return;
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
    if (selected()->activity == Activity::Daily) {
      const std::shared_ptr<const Game> game = make_game(entry.id);
      const auto puzzle = learn::puzzles::puzzle_of_day(*game, learn::puzzles::today());
      if (puzzle) view.preview = puzzle->position(*game);
    }
    if (!view.preview) view.preview = entry.make({&entry, {}})->start();
  }

  void handle(const Key& key) {
    MenuView& view = state_.view;
    view.complaint.clear();
    const int page = std::max(list_area_.height - 1, 1);
    switch (key.kind) {
      case Key::Up:
      case Key::WheelUp: return select(view.selected - 1, -1);
      case Key::Down:
      case Key::WheelDown: return select(view.selected + 1, 1);
      case Key::PageUp: return select(view.selected - page, -1);
      case Key::PageDown: return select(view.selected + page, 1);
      case Key::Home: return select(0, 1);
      case Key::End: return select(static_cast<int>(view.rows.size()), 1);
      case Key::Escape: return reload();
      case Key::Enter: return open();
      case Key::Delete: return shelve();
      case Key::Tab: return rename();
      case Key::Press: return click(key.mouse);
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
    quits_ = plain::common_verb(state_.view.search) == session::Verb::Quit;
    if (quits_) return;
    if (state_.view.search.starts_with(':')) throw Error(tr("here, the only command is 'quit'"));
    if (selected() == nullptr) return;
    if (selected()->table) {
      chosen_ = lobby_->join(selected()->table->name);
      return;
    }
    if (selected()->save) {
      chosen_ = session::open_file(selected()->save->path, *options_, *storage_);
      return;
    }
    selected()->activity ? take_up(*selected()->activity) : set_up(*selected()->entry);
  }

  void set_up(const Entry& entry) {
    storage::PlayOptions proposed = *options_;
    proposed.level = proposed_level(proposed, state_.view.results, entry);
    const auto start = [this, usual = proposed.level](const storage::PlayOptions& wanted,
                                                      bool two_games) {
      storage::SavedGame saved = storage::new_game(wanted);
      if (two_games) session::begin_two_games(saved);
      chosen_ = session::GameStart{std::move(saved)};
      if (wanted.level != usual) options_->usual_level = wanted.level;
    };
    state_.overlay = std::make_shared<SetupForm>(
        entry, proposed, storage::describe_results(state_.view.results, entry.id), start,
        [this](const Errand& errand) { chosen_ = errand; });
  }

  void take_up(Activity activity) {
    if (activity == Activity::Progress) {
      state_.overlay = std::make_shared<tui::Pager>(
          [standing = progress::standing_of(*storage_)](int width, const render::Style& style) {
            return progress::progress_page(standing, width, style.ascii(), true);
          });
    } else if (activity == Activity::Pupils) {
      state_.overlay = std::make_shared<tui::Pager>(
          [pupils = progress::pupils_of(*storage_)](int width, const render::Style& style) {
            return progress::pupils_page(pupils, width, style.ascii());
          });
    } else {
      const Entry* entry = selected()->entry;
      chosen_ = Errand{activity, entry == nullptr ? nullptr : make_game(entry->id)};
    }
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
  MenuStock stock_;
  State state_;
  tui::EscapeGuard<State> guard_;
  render::Rect list_area_;
  std::optional<Choice> chosen_;
  bool quits_ = false;
};

}  // namespace

std::optional<Choice> choose_game(tui::Terminal& terminal, storage::PlayOptions& options,
                                  storage::Storage& storage, session::Lobby& lobby) {
  MenuScreen menu(options, storage, lobby);
  for (tui::NewsPace pace; !menu.told_to_quit();) {
    menu.follow_lobby();
    if (lobby.call()) return Errand{Activity::Lobby};
    terminal.show(menu.draw(terminal.size(), terminal.display().style()));
    const Key key = pace.read(terminal, lobby.descriptor());
    if (key.quits()) break;
    if (std::optional<Choice> choice = menu.press(key)) return choice;
  }
  return std::nullopt;
}

}  // namespace jeux::ui::menu
