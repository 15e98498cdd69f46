#include "src/study/notebook.hpp"

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "base/translation.hpp"
#include "games/notation/transcript.hpp"
#include "src/controller/controller.hpp"
#include "src/storage/fresh_id.hpp"

namespace jeux::study {
namespace {

using record::GameTree;

constexpr std::string_view computer_prefix = "ai:level=";
constexpr std::size_t most_undone = 30;

record::Record copy_of(record::Record record) {
  record.tree = std::make_shared<GameTree>(*record.tree);
  return record;
}

/// A study is no game to resume, and no file of that game may be taken for it.
void tag_as_study(record::Record& record) {
  if (record.tag("Study") && record.tag("Id")) return;
  constexpr std::array tags_of_play{"Computer", "Level", "Strength", "Seed", "Dice", "Counts"};
  std::erase_if(record.tags,
                [&](const Tag& tag) { return std::ranges::count(tags_of_play, tag.name) > 0; });
  record.set_tag("Study", "1");
  record.set_tag("Id", storage::fresh_id());
}

}  // namespace

Notebook::Notebook(record::Record record, storage::Storage storage,
                   const std::filesystem::path& source)
    : record_(std::move(record)), file_(std::move(storage), source) {
  for (int seat = 0; seat < game().seat_count(); ++seat)
    people_[seat] = !record_.player(seat).starts_with(computer_prefix);
  if (people_.none()) people_ = controller::all_seats(game());
  tag_as_study(record_);
  record_.tree->rewind(0);
}

Words Notebook::players() const {
  Words names;
  for (int seat = 0; seat < game().seat_count(); ++seat)
    names.push_back(player_label(record_.player(seat)));
  return names;
}

Outcome Notebook::outcome() const {
  if (position().outcome().over() || tree().current() != tree().main_end())
    return position().outcome();
  const auto winners = record::winners_of(record_.verdict, game().seat_count());
  if (!winners) return {};
  const char* reason = controller::concession_reason(record_.reason());
  return {reason != nullptr ? reason : msgid("as recorded"), *winners};
}

const Notebook::Line& Notebook::line() const {
  const Node end = tree().end_of_line(tree().current());
  if (line_ && (line_->nodes.empty() ? GameTree::root : line_->nodes.back()) == end) return *line_;
  std::vector<Node> nodes = tree().path(GameTree::root, end);
  const std::unique_ptr<Position> reached = position().clone();
  for (const Node node : std::span(nodes).subspan(depth()))
    reached->play(tree().played(node).action);
  const std::vector<Node> main = tree().path(GameTree::root, tree().main_end());
  const auto shared =
      static_cast<std::size_t>(std::ranges::mismatch(nodes, main).in1 - nodes.begin());
  line_ = Line{std::move(nodes), session::TurnList(*reached, every_seat), shared};
  return *line_;
}

std::vector<Action> Notebook::continuations() const {
  std::vector<Action> actions;
  for (Node child = tree().first_child(tree().current()); child != GameTree::none;
       child = tree().next_sibling(child)) {
    actions.push_back(tree().played(child).action);
  }
  return actions;
}

std::unique_ptr<Position> Notebook::main_position() const {
  GameTree copy(tree());
  copy.go_to(copy.main_end());
  return copy.position().clone();
}

void Notebook::go_to(std::size_t wanted) {
  ahead_.clear();
  record_.tree->rewind(wanted);
  while (depth() < wanted && forward()) {
  }
}

void Notebook::go_to_main(std::size_t wanted) {
  go_to(std::min(depth(), line().shared));
  go_to(wanted);
}

bool Notebook::forward() {
  if (!ahead_.empty()) {
    walk(std::vector(ahead_.begin(), ahead_.end()));
    return true;
  }
  const Node next = tree().next(tree().current());
  if (next != GameTree::none)
    record_.tree->play(tree().played(next).action, GameTree::Line::Variation);
  return next != GameTree::none;
}

void Notebook::play(std::span<const Action> actions) {
  if (depth() + actions.size() > most_game_actions)
    throw Error(tr("a game has at most {} actions", most_game_actions));
  ahead_.clear();
  for (; !actions.empty() && std::ranges::count(continuations(), actions[0]) > 0;
       actions = actions.subspan(1)) {
    record_.tree->play(actions[0], GameTree::Line::Variation);
  }
  if (actions.empty()) return;
  change([&](GameTree& edited) {
    // A game that was resigned keeps its end.
    const bool extends = edited.current() == edited.main_end() && record_.verdict.empty();
    for (const Action action : actions)
      edited.play(action, extends ? GameTree::Line::Main : GameTree::Line::Variation);
  });
}

void Notebook::walk(std::span<const Action> actions) {
  play(actions.first(1));
  ahead_.assign(actions.begin() + 1, actions.end());
}

void Notebook::promote() {
  const Node head = tree().head_of_variation(tree().current());
  if (head == GameTree::none) throw Error(tr("this is the main line already"));
  change([&](GameTree& edited) { edited.promote(head); });
}

void Notebook::remove() {
  require_action();
  change(&GameTree::remove_current);
  ahead_.clear();
}

void Notebook::comment(std::string text) {
  change([&](GameTree& edited) { edited.annotate(edited.current()).comment = std::move(text); });
}

void Notebook::mark(std::string_view sign) {
  constexpr std::array signs{"", "!", "?", "!!", "??", "!?", "?!"};
  require_action();
  if (std::ranges::count(signs, sign) == 0)
    throw Error(tr("a mark is !, ?, !!, ??, !? or ?!, not '{}'", printable(sign)));
  change([&](GameTree& edited) {
    Words& marks = edited.annotate(edited.current()).marks;
    std::erase_if(marks, [](const std::string& mark) { return !mark.starts_with('$'); });
    if (!sign.empty()) marks.emplace(marks.begin(), sign);
  });
}

void Notebook::undo() {
  if (earlier_.empty()) throw Error(tr("there is nothing to undo"));
  record_ = std::move(earlier_.back());
  earlier_.pop_back();
  ahead_.clear();
  keep();
}

std::string Notebook::text(std::size_t width) const {
  const record::Record copy = copy_of(record_);
  copy.tree->go_to(copy.tree->main_end());
  return record::write_record(copy, width);
}

void Notebook::keep() {
  line_.reset();
  file_.keep(game(), text());
}

std::string Notebook::save(std::string_view name) {
  if (!name.empty()) file_.copy_to(name, game(), fold(*record_.tag("Id")));
  keep();
  return file_.whereabouts();
}

void Notebook::change(const std::function<void(GameTree&)>& edit) {
  if (earlier_.size() == most_undone) earlier_.pop_front();
  earlier_.push_back(copy_of(record_));
  const Node end = tree().main_end();
  edit(*record_.tree);
  if (tree().main_end() != end) {
    // The result was that of another line.
    record_.verdict.clear();
    std::erase_if(record_.tags, [](const Tag& tag) { return tag.name == "Termination"; });
  }
  keep();
}

void Notebook::require_action() const {
  if (depth() == 0) throw Error(tr("no move has been played here"));
}

std::string player_label(const std::string& name) {
  if (name.starts_with(computer_prefix))
    return tr("level {}", printable(name.substr(computer_prefix.size())));
  return name == "person" ? tr("person") : printable(name);
}

}  // namespace jeux::study
