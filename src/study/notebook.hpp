#pragma once

#include <deque>
#include <span>

#include "src/controller/seating.hpp"
#include "src/record/record.hpp"
#include "src/record/writer.hpp"
#include "src/session/turn_list.hpp"
#include "src/study/study_file.hpp"

namespace jeux::study {

/// A record under study, and a place in it. It is saved after each change, and whatever throws an
/// Error has changed nothing.
class Notebook {
 public:
  using Node = record::GameTree::Node;

  /// Takes the record's tree for its own, and opens it at the start. `source` is its file, if any.
  Notebook(record::Record record, storage::Storage storage,
           const std::filesystem::path& source = {});

  const record::GameTree& tree() const { return *record_.tree; }
  const Position& position() const { return tree().position(); }
  const Game& game() const { return position().game(); }
  std::size_t depth() const { return tree().depth(); }
  const record::Notes& notes() const { return tree().notes(tree().current()); }
  /// For people to read; empty for a seat that has no name.
  Words players() const;
  /// The seats that people played; all of them, if the record does not say.
  controller::Seats people() const { return people_; }
  void set_people(controller::Seats people) { people_ = people; }
  /// Here: that of the rules, or the concession that ends the main line.
  Outcome outcome() const;

  /// The line on show: through the current node, to its end.
  struct Line {
    std::vector<Node> nodes;
    session::TurnList turns;
    /// How many of its actions are those of the main line.
    std::size_t shared;
  };
  const Line& line() const;
  bool on_main_line() const { return depth() <= line().shared; }
  /// The actions that the tree holds here, that of the line first.
  std::vector<Action> continuations() const;
  std::unique_ptr<Position> main_position() const;

  /// Along the line on show, no further than its end.
  void go_to(std::size_t wanted);
  void go_to_main(std::size_t wanted);
  /// Along the line that is being walked, or else that on show. False at the end.
  bool forward();
  /// Follows legal actions, and adds those that are new.
  void play(std::span<const Action> actions);
  /// Plays the first action of a line, and leaves the others to `forward`.
  void walk(std::span<const Action> actions);
  const std::deque<Action>& ahead() const { return ahead_; }

  void promote();
  /// The last action, with all that follows it.
  void remove();
  void comment(std::string text);
  /// "!", "?", "!!", "??", "!?" or "?!"; nothing takes the mark off.
  void mark(std::string_view sign);
  /// The last change.
  void undo();

  /// As a record.
  std::string text(std::size_t width = record::record_width) const;
  void keep();
  /// Keeps it in that file too, if one is named, and says where it is.
  std::string save(std::string_view name);
  const std::string& warning() const { return file_.warning(); }
  StudyFile& file() { return file_; }

 private:
  void change(const std::function<void(record::GameTree&)>& edit);
  void require_action() const;

  record::Record record_;
  StudyFile file_;
  controller::Seats people_;
  /// As it was before each change.
  std::deque<record::Record> earlier_;
  std::deque<Action> ahead_;
  mutable std::optional<Line> line_;
};

/// "level 4" for the name that a save gives the computer, and so on.
std::string player_label(const std::string& name);

}  // namespace jeux::study
