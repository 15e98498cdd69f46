#pragma once

#include <memory>

#include "src/session/game_client.hpp"
#include "src/storage/options.hpp"
#include "src/ui/tui/animation.hpp"
#include "src/ui/tui/news.hpp"
#include "src/ui/tui/overlay.hpp"
#include "src/ui/tui/picker.hpp"

namespace jeux::ui::tui {

/// A game on the full screen. It is given keys and the time, and gives pictures.
class GameScreen {
 public:
  GameScreen(session::GameClient& client, const storage::PlayOptions& options);

  /// Takes the table's events until one must be shown. With `hurry`, none is animated.
  void advance(bool hurry);
  Picture draw(Cell window);
  void press(const Key& key);

  /// What to wait for, besides a key, before advancing again.
  int descriptor() const;
  std::optional<Clock::time_point> deadline() const;
  bool animating() const { return animation_.deadline().has_value(); }
  std::optional<session::Parting> parting() const { return parting_; }

 private:
  /// All that Escape can change.
  struct Input {
    Picker picker;
    Spot cursor;
    std::optional<std::string> typed;
    std::shared_ptr<Overlay> overlay;
    /// An answer or a refusal, until the next thing that the person does.
    std::optional<Remark> reply;
  };

  const Position& position() const { return client_->position(); }
  const Game& game() const { return position().game(); }
  bool shares_secrets() const { return game().has_secrets() && status_.own.count() > 1; }
  /// Whether the keyboard must change hands before a hand is shown.
  bool covered() const;
  Seat viewer() const { return covered() ? no_seat : status_.viewer; }
  bool listening() const { return status_.awaited && !covered() && !animating(); }

  // game_screen.cpp
  void take(const session::Event& event, bool hurry);
  void refresh();
  void play_only_move();
  void aim_cursor(bool insist);

  // game_screen_keys.cpp
  void handle(const Key& key);
  bool handle_typing(const Key& key);
  void handle_pointing(const Key& key);
  void enter_line(const std::string& line);
  void activate(Spot spot);
  void submit(const std::string& move);
  void execute(const session::Command& command);

  // game_screen_view.cpp
  ScreenModel model() const;
  Marks marks() const;
  std::vector<Remark> remarks() const;
  Remark prompt() const;

  session::GameClient* client_;
  const storage::PlayOptions* options_;
  session::GameStatus status_;
  Input input_;
  EscapeGuard<Input> guard_;
  SpotMap spots_;
  Cell window_{80, 24};
  Animation animation_;
  News news_;
  std::vector<session::Turn> turns_;
  Marks last_turn_;
  std::vector<Spot> hinted_;
  std::optional<Spot> pressed_;
  /// When the person's only move will be played for them.
  std::optional<Clock::time_point> only_move_due_;
  /// The last seat whose cards were uncovered.
  Seat at_keyboard_ = no_seat;
  /// Whether events may be ready that the table's descriptor will not announce.
  bool unread_ = true;
  bool turned_ = false;
  std::optional<session::Parting> parting_;
};

/// The commands on the buttons that follow the end of a game.
struct Afterword {
  const char* label;
  session::Verb verb;
};
std::vector<Afterword> afterwords(const Game& game);

session::Parting play_on_screen(Terminal& terminal, session::GameClient& client,
                                const storage::PlayOptions& options);

}  // namespace jeux::ui::tui
