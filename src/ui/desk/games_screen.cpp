// The list of a person's games on the full screen.

#include <algorithm>
#include <array>

#include "base/console.hpp"
#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"
#include "games/catalogue.hpp"
#include "games/notation/game_texts.hpp"
#include "src/ui/desk/browsing.hpp"
#include "src/ui/plain/typed_words.hpp"
#include "src/ui/tui/fitting.hpp"

namespace jeux::ui::desk {
namespace {

using render::Ink;
using tui::Key;

class GamesScreen {
 public:
  GamesScreen(Browsing& browsing, const storage::Storage& storage)
      : browsing_(&browsing), storage_(&storage) {
    search();
  }

  tui::Picture draw(Cell window) {
    const render::Rect frame = tui::framed(window, {60, 10}, {100, window.y});
    tui::Picture picture{render::Canvas({frame.width, frame.height}), {}, true};
    render::Canvas& canvas = picture.canvas;
    const int x = canvas.write({1, 0}, displayable(tr("My games")), Ink::Accent) + 2;
    const std::string& sought = browsing_->search;
    picture.caret = {canvas.write({x, 0}, "> " + displayable(sought), Ink::Strong), 0};
    if (sought.empty())
      canvas.write(picture.caret, displayable(tr("type to search, or to name a game to study")),
                   Ink::Faint);
    list_ = {frame.x, frame.y + 2, frame.width, frame.height - 5};
    draw_rows(canvas);
    tui::write_paragraph(canvas, {1, frame.height - 3, frame.width - 2, 2}, browsing_->reply,
                         Ink::Accent);
    if (file_) {
      picture.caret = {canvas.write({1, frame.height - 1},
                                    displayable(tr("Export to the file: {}", *file_)), Ink::Strong),
                       frame.height - 1};
    } else {
      std::vector<tui::KeyHint> hints{{tr("Enter"), tr("open"), {Key::Enter}},
                                      tui::function_hint(6, tr("review")),
                                      tui::function_hint(7, tr("study")),
                                      tui::function_hint(8, tr("export the list")),
                                      tui::function_hint(9, tr("menu")),
                                      tui::function_hint(10, tr("quit")),
                                      {tr("Del"), tr("delete a study"), {Key::Delete}}};
      if (!browsing_->reminder.empty()) hints.insert(hints.begin(), {browsing_->reminder, ""});
      tui::write_hints(picture, frame.width - 2, hints);
    }
    picture.clipboard = std::exchange(clipboard_, {});
    return tui::placed(picture, frame);
  }

  std::optional<Pick> press(const Key& key) {
    if (key.kind == Key::None || key.kind == Key::Release) return std::nullopt;
    if (key.quits()) return Pick{Pick::Kind::Quit};
    const bool escapes = key.kind == Key::Escape && !file_;
    if (key.is(Key::Function, 9) || (escapes && browsing_->search.empty())) return Pick{};
    if (escapes) {
      browsing_->search.clear();
      search();
    }
    browsing_->reply.clear();
    if (key.kind == Key::Delete && !file_) return ask_to_delete();
    warned_ = false;
    try {
      if (!file_) return handle(key);
      if (key.kind == Key::Enter)
        browsing_->reply = study::export_games(kept(), trimmed(*file_), *storage_);
      if (!tui::edit_line(*file_, key, 200)) file_.reset();
    } catch (const Error& error) {
      browsing_->reply = as_sentence(error.what());
    }
    return std::nullopt;
  }

 private:
  std::vector<const study::KeptGame*> kept() const {
    return study::search(browsing_->library, browsing_->search);
  }

  void search() {
    rows_.clear();
    for (const study::KeptGame* game : kept()) rows_.push_back({.kept = game});
    const std::string sought = fold(browsing_->search);
    for (const Entry& entry : catalogue()) {
      const bool named = fold(entry.id).find(sought) != std::string::npos ||
                         fold(tr(entry.name)).find(sought) != std::string::npos;
      if (named && (!sought.empty() || browsing_->library.games.empty()))
        rows_.push_back({.fresh = &entry});
    }
    select(0);
  }

  void select(std::ptrdiff_t by) {
    const auto row = static_cast<std::ptrdiff_t>(browsing_->row) + by;
    browsing_->row = std::max<std::ptrdiff_t>(std::min(row, std::ssize(rows_) - 1), 0);
  }

  std::optional<Pick> handle(const Key& key) {
    const int page = list_.height - 1;
    const std::array<std::pair<Key::Kind, std::ptrdiff_t>, 8> steps{
        {{Key::Up, -1},
         {Key::WheelUp, -1},
         {Key::Down, 1},
         {Key::WheelDown, 1},
         {Key::PageUp, -page},
         {Key::PageDown, page},
         {Key::Home, -std::ssize(rows_)},
         {Key::End, std::ssize(rows_)}}};
    for (const auto& [kind, by] : steps) select(key.kind == kind ? by : 0);
    if (key.kind == Key::Press && tui::lies_in(key.mouse, list_)) {
      const auto by = static_cast<std::ptrdiff_t>(top_ + key.mouse.y - list_.y) -
                      static_cast<std::ptrdiff_t>(browsing_->row);
      if (by == 0) return picked(Pick::Kind::Open);
      select(by);
    }
    if (key.kind == Key::Enter) return entered();
    if (key.asks_help()) return explain();
    if (key.is(Key::Function, 6)) return picked(Pick::Kind::Review);
    if (key.is(Key::Function, 7)) return picked(Pick::Kind::Study);
    if (key.is(Key::Function, 8)) begin_export();
    if (tui::edit_line(browsing_->search, key, 40)) {
      browsing_->row = 0;
      search();
    }
    return std::nullopt;
  }

  std::optional<Pick> entered() {
    const std::optional<session::Verb> verb = plain::common_verb(browsing_->search);
    if (verb == session::Verb::Quit) return Pick{Pick::Kind::Quit};
    if (verb == session::Verb::Menu) return Pick{};
    return verb == session::Verb::Help ? explain() : picked(Pick::Kind::Open);
  }

  std::optional<Pick> explain() {
    browsing_->reply =
        tr("Type a game, a player, a date or a result to search for it. Enter goes on with a game, "
           "or reviews a finished one.");
    return std::nullopt;
  }

  std::optional<Pick> picked(Pick::Kind kind) const {
    if (rows_.empty()) return std::nullopt;
    Pick pick = rows_[browsing_->row];
    pick.kind = kind;
    return pick;
  }

  /// Not at the first press.
  std::optional<Pick> ask_to_delete() {
    const std::optional<Pick> pick = picked(Pick::Kind::Delete);
    if (!pick || pick->kept == nullptr) return std::nullopt;
    if (pick->kept->shelf != study::KeptGame::Shelf::Study || std::exchange(warned_, true))
      return pick;
    browsing_->reply = tr("Press Del again to delete this study for good.");
    return std::nullopt;
  }

  /// A visitor has no files.
  void begin_export() {
    if (!storage_->is_confined()) {
      file_.emplace();
      return;
    }
    clipboard_ = study::records_of(kept());
    browsing_->reply = tr("They are sent to the clipboard, if your terminal allows it.");
  }

  void draw_rows(render::Canvas& canvas) {
    const auto rows = static_cast<std::size_t>(list_.height);
    top_ = std::clamp(top_, std::max(browsing_->row + 1, rows) - rows, browsing_->row);
    if (rows_.empty())
      canvas.write({2, 2}, displayable(tr("Nothing fits this search.")), Ink::Warning);
    for (std::size_t row = top_; row < std::min(top_ + rows, rows_.size()); ++row) {
      const int y = 2 + static_cast<int>(row - top_);
      const study::KeptGame* game = rows_[row].kept;
      const int quarter = (list_.width - 20) / 4;
      if (game == nullptr) {
        canvas.write({2, y},
                     tui::fitted(tr("New study: {}", tr(rows_[row].fresh->name)), list_.width - 2),
                     Ink::Text);
      } else {
        canvas.write({2, y}, game->date(), Ink::Faint);
        canvas.write({20, y}, tui::fitted(game_title(*game->game), quarter - 1), Ink::Strong);
        canvas.write({20 + quarter, y}, tui::fitted(game->players(), quarter + 4), Ink::Text);
        canvas.write({25 + 2 * quarter, y}, fmt::format("{:>4}", game->turns), Ink::Faint);
        canvas.write({31 + 2 * quarter, y},
                     tui::fitted(game->standing(), list_.width - 31 - 2 * quarter), Ink::Accent);
      }
      if (row == browsing_->row) tui::mark_selected(canvas, {0, y, list_.width, 1});
    }
  }

  Browsing* browsing_;
  const storage::Storage* storage_;
  std::vector<Pick> rows_;
  render::Rect list_;
  std::size_t top_ = 0;
  /// While its name is being typed.
  std::optional<std::string> file_;
  std::string clipboard_;
  bool warned_ = false;
};

}  // namespace

Pick pick_on_screen(tui::Terminal& terminal, Browsing& browsing, const storage::Storage& storage) {
  GamesScreen screen(browsing, storage);
  for (;;) {
    terminal.show(screen.draw(terminal.size()));
    const Key key = terminal.settled(terminal.read());
    if (const std::optional<Pick> pick = screen.press(key)) return *pick;
  }
}

}  // namespace jeux::ui::desk
