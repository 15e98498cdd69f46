#pragma once

#include "src/study/listing.hpp"
#include "src/ui/desk/wish.hpp"
#include "src/ui/tui/animation.hpp"
#include "src/ui/tui/overlay.hpp"
#include "src/ui/tui/pointer.hpp"
#include "src/ui/tui/terminal.hpp"

namespace jeux::ui::desk {

/// The study board on the full screen. It is given keys, and gives pictures.
class BoardScreen {
 public:
  BoardScreen(study::Study& study, const storage::PlayOptions& options, tui::Display& display,
              Entrance entrance = {});

  tui::Picture draw(Cell window);
  void press(const tui::Key& key);
  /// Once the person has one, and it can be granted.
  std::optional<Wish> take_wish();
  /// Until there is one.
  Wish run(tui::Terminal& terminal);

 private:
  struct Button {
    std::string label;
    study::Command command;
  };
  /// All that Escape can change.
  struct Input {
    std::optional<std::string> typed;
    tui::Pointer pointer;
    /// Whether the arrows move the cursor, and not through the game or the panel.
    bool on_board = false;
    /// The row of the listing that the person has gone to.
    std::optional<Action> chosen;
    std::shared_ptr<tui::Overlay> overlay;
    std::optional<tui::Remark> reply;
    /// When Escape will have proved to be itself.
    std::optional<tui::Clock::time_point> leaving;
  };

  // board_screen.cpp
  void catch_up();
  void handle(const tui::Key& key);
  bool edit_typed(const tui::Key& key);
  void enter_line(const std::string& line);
  void execute(const study::Command& command);
  void execute_common(const study::Command& command);
  void answer(const Words& lines);
  void escape();
  bool has_escaped() const { return input_.leaving && tui::Clock::now() >= *input_.leaving; }

  // board_keys.cpp
  std::optional<study::Command> shortcut_of(const tui::Key& key) const;
  bool step(const tui::Key& key);
  bool use_panel(const tui::Key& key);
  void step_forward();
  void choose(int by);
  void play(const study::Candidate& candidate);
  void point(const tui::Key& key);
  void activate(tui::Spot spot);
  /// The place in the listing of the move that Enter plays.
  std::size_t chosen_among(const std::vector<study::Candidate>& candidates) const;

  // board_model.cpp
  tui::ScreenModel model();
  void add_values(tui::ScreenModel& model);
  void mark_moves(tui::ScreenModel& model, std::optional<Action> chosen);
  void add_review(tui::ScreenModel& model) const;
  void add_story(tui::ScreenModel& model) const;
  std::vector<Button> buttons() const;
  std::vector<tui::KeyHint> hints() const;

  // editor_screen.cpp
  tui::ScreenModel editor_model();
  void edit(const tui::Key& key);
  void edit_settings(const tui::Key& key);
  void edit_at(tui::Spot spot);
  void edit_typed_line(const std::string& line);

  study::Study* study_;
  const storage::PlayOptions* options_;
  tui::Display* display_;
  Entrance entrance_;
  Input input_;
  tui::EscapeGuard<Input> guard_;
  tui::SpotMap spots_;
  Cell window_{80, 24};
  tui::Animation animation_;
  /// What the picker was made for: the notebook, its node and the position, or the editor.
  std::string shown_;
  std::size_t brush_ = 0;
  std::size_t setting_ = 0;
  std::string clipboard_;
  std::optional<Wish> wish_;
};

}  // namespace jeux::ui::desk
