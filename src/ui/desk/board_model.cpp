// What the study's screen shows.

#include <algorithm>

#include "base/letters.hpp"
#include "base/translation.hpp"
#include "base/wrapping.hpp"
#include "games/notation/wording.hpp"
#include "src/session/narration.hpp"
#include "src/ui/desk/board_labels.hpp"
#include "src/ui/desk/board_screen.hpp"
#include "src/ui/desk/graph.hpp"
#include "src/ui/desk/listing.hpp"

namespace jeux::ui::desk {

using render::Ink;
using study::Verb;
using tui::Key;
using tui::Remark;

namespace {

/// After a move in the list: its mark, a star for its comment, and the other moves tried there.
std::string sign_in_list(const study::Study& study, std::size_t index) {
  const study::Notebook& notebook = study.notebook();
  const record::GameTree& tree = notebook.tree();
  const auto node = notebook.line().nodes[index];
  const record::Notes& notes = tree.notes(node);
  const analysis::Judgement* judged =
      index < notebook.line().shared ? study.assistant().review().at(index) : nullptr;
  std::string sign = judged != nullptr ? judged->sign() : "";
  if (!notes.marks.empty() && !notes.marks[0].starts_with('$')) sign = notes.marks[0];
  if (!notes.comment.empty()) sign += "*";
  std::vector<Action> others;
  for (auto other = tree.first_child(tree.parent(node)); other != record::GameTree::none;
       other = tree.next_sibling(other)) {
    if (other != node) others.push_back(tree.played(other).action);
  }
  return others.empty() ? sign : sign + " (" + analysis::spelled(study.game(), others, 2) + ")";
}

/// Always as wide, so that the buttons after it stay under the mouse while the search goes on.
std::string outlook_in_prompt(const study::Study& study) {
  constexpr int room_for_worth = 14;
  const std::string outlook = study::outlook_of(study);
  std::string text = outlook.empty() ? "" : tui::symbol(" · ", " - ") + outlook;
  if (study.view() == study::View::Review && study.assistant().reviewing())
    text = " " + tr("(judging…)");
  return padded(text, width_of(study.game().seat_name(study.side())) + room_for_worth);
}

/// With their accuracy, once the review has it.
Words players_of(const study::Study& study) {
  Words players = study.notebook().players();
  if (study.view() != study::View::Review || study.assistant().reviewing()) return players;
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    const auto accuracy = study.assistant().review().performance(study.game(), seat).accuracy;
    if (accuracy)
      players[seat].insert(0, tr("accuracy {}", analysis::percentage(*accuracy)) +
                                  (players[seat].empty() ? "" : ", "));
  }
  return players;
}

}  // namespace

tui::ScreenModel BoardScreen::model() {
  const study::Notebook& notebook = study_->notebook();
  const Position& position = study_->position();
  tui::ScreenModel model{
      .game = &study_->game(),
      .scene = position.scene(every_seat),
      .turned = entrance_.turned,
      .style = display_->style(),
      .players = players_of(*study_),
      .turn = position.outcome().over() ? no_seat : position.turn_seat(),
      .moves = {.list = &notebook.line().turns,
                .step = notebook.depth(),
                .sign = [this](std::size_t index) { return sign_in_list(*study_, index); }},
      .typed = input_.typed,
      .hints = hints()};
  model.marks.board = tui::marks_of_last_turn(position, every_seat);
  add_story(model);
  study_->view() == study::View::Review ? add_review(model) : add_values(model);
  for (const Button& button : buttons()) model.buttons.push_back(button.label);
  if (input_.on_board) model.marks.cursor = input_.pointer.cursor;
  model.prompt.text += outlook_in_prompt(*study_);
  if (input_.reply) {
    // In a review, `why` may answer with what is on show already.
    std::erase_if(model.remarks,
                  [&](const Remark& shown) { return shown.text == input_.reply->text; });
    for (Remark& remark : model.remarks) remark.minor = true;
    model.remarks.push_back(*input_.reply);
  }
  if (!notebook.warning().empty())
    model.remarks.push_back(Remark::alone(notebook.warning(), Ink::Warning));
  if (animation_.running(tui::Clock::now())) animation_.show(model);
  if (animation_.in_mid_action()) model.labels.clear();
  return model;
}

void BoardScreen::add_story(tui::ScreenModel& model) const {
  const study::Notebook& notebook = study_->notebook();
  const Position& position = study_->position();
  if (notebook.depth() > 0)
    model.remarks.push_back(
        {session::sentence_of(study_->game(), {session::tell_last(position, every_seat)}),
         Ink::Text, true});
  if (const std::string others = study::variations_of(notebook); !others.empty())
    model.remarks.push_back({others, Ink::Faint, true});
  if (!notebook.notes().comment.empty())
    model.remarks.push_back({printable(study::comment_of(notebook), 300), Ink::Accent});
  if (const Outcome outcome = notebook.outcome(); outcome.over())
    model.remarks.push_back({session::result_sentence(position, outcome), Ink::Accent});
}

void BoardScreen::add_values(tui::ScreenModel& model) {
  const Position& position = study_->position();
  model.prompt = {position.actor() == chance_seat ? session::turn_sentence(position)
                                                  : input_.pointer.prompt(false),
                  Ink::Strong};
  if (position.actor() == chance_seat && study_->game().has_secrets())
    model.prompt.text = tr("A card for {}", subject(study_->game(), position.turn_seat()));
  if (!study_->notebook().on_main_line()) model.prompt.text += " " + tr("(variation)");
  if (position.outcome().over()) return;

  const std::vector<study::Candidate> candidates = study::candidates_of(*study_);
  const std::size_t chosen = chosen_among(candidates);
  Listing listing{study::heading_of(*study_), {}, chosen};
  for (const auto& [action, known, worth, detail] : candidates)
    listing.rows.push_back({shown_token(study_->game(), action), worth, detail, known});
  model.inset = [listing](Cell room, tui::SpotMap& spots) {
    constexpr int fewest_shared_rows = 10;
    return draw_listing(listing, {room.x, room.y < fewest_shared_rows ? room.y : room.y * 3 / 5},
                        spots);
  };

  mark_moves(model, candidates.empty() ? std::nullopt : std::optional(candidates[chosen].action));

  const bool explains = study_->view() == study::View::Values && position.actor() != chance_seat &&
                        study_->assistant().ranking().stage >= study::Ranking::Stage::Sound;
  if (!study_->notebook().ahead().empty() && !input_.chosen) {
    model.remarks.push_back({study::line_ahead_of(study_->notebook()), Ink::Accent});
  } else if (explains && candidates.size() > 1 && !input_.reply) {
    const analysis::Reason why = study::explain(*study_, candidates[chosen].action);
    if (input_.chosen || !why.line.empty())
      model.remarks.push_back({as_sentence(why.words), Ink::Text, !input_.chosen});
  }
}

void BoardScreen::mark_moves(tui::ScreenModel& model, std::optional<Action> chosen) {
  const Position& position = study_->position();
  const tui::Picker& picker = input_.pointer.picker;
  const bool picking = input_.on_board || !picker.picked().empty();
  input_.pointer.mark(model, picking && options_->marks);
  if (!picking && chosen) mark_action(model, position, *chosen);
  // A card that is picked changes what the points mean.
  if (position.actor() == chance_seat || picker.position()->hash() != position.hash()) return;
  const std::vector<tui::Spot>& spots = picking ? model.marks.picked : model.marks.targets;
  const auto piece = std::ranges::find(spots, tui::Spot::OnBoard, &tui::Spot::kind);
  const Point picked = piece == spots.end() ? no_point : piece->index;
  study_->view() == study::View::Explorer ? label_explored(model, *study_, picked)
                                          : label_values(model, *study_, picked);
}

void BoardScreen::add_review(tui::ScreenModel& model) const {
  const study::Assistant& assistant = study_->assistant();
  const std::size_t step = study_->notebook().depth();
  const Graph graph{&study_->game(), &assistant.review(), study_->side(),
                    assistant.reviewed_length(), step};
  model.inset = [graph](Cell room, tui::SpotMap& spots) { return draw_graph(graph, room, spots); };
  model.prompt = {tr("Review: {} of {}", step, graph.length), Ink::Strong};
  model.marks.picked = input_.pointer.picker.picked();
  if (const analysis::Judgement* mistake = study_->mistake()) {
    mark_mistake(model, study_->position(), *mistake);
    const Words sentences = study::mistake_in_words(study_->position(), *mistake, study_->side());
    model.remarks.push_back({sentences[0], Ink::Warning});
    for (const std::string& sentence : std::span(sentences).subspan(1))
      model.remarks.push_back({sentence, &sentence == &sentences[1] ? Ink::Text : Ink::Faint});
  } else if ((step == 0 || step == graph.length) && !assistant.reviewing()) {
    for (int seat = 0; seat < study_->game().seat_count(); ++seat) {
      const Words summary = analysis::summary_of(study_->game(), assistant.review(), seat);
      if (summary.size() > 1) model.remarks.push_back({summary.back(), Ink::Text, step != 0});
    }
  }
}

std::vector<BoardScreen::Button> BoardScreen::buttons() const {
  if (study_->view() == study::View::Review && study_->mistake() != nullptr)
    return {{tr("Better"), {Verb::Walk}},
            {tr("Refutation"), {Verb::Refute}},
            {tr("Try again"), {Verb::Retry}}};
  if (study_->view() == study::View::Review)
    return {{tr("Summary"), {Verb::Summary}},
            {tr("Try again"), {Verb::Retry}},
            {tr("Study"), {Verb::Study}}};
  if (study_->position().actor() == chance_seat)
    return {{study_->game().has_secrets() ? tr("Deal") : tr("Throw"), {Verb::Throw}}};
  if (!input_.pointer.picker.buttons().empty()) return {};
  const Button other = study_->view() == study::View::Explorer
                           ? Button{tr("Values"), {Verb::Study}}
                           : Button{tr("Explore"), {Verb::Explore}};
  return {{tr("Edit"), {Verb::Edit}}, other, {tr("Play on"), {Verb::Play}}};
}

std::vector<tui::KeyHint> BoardScreen::hints() const {
  const bool reviewing = study_->view() == study::View::Review;
  using tui::function_hint;
  std::vector<tui::KeyHint> hints{{"?", tr("help"), {Key::Function, 1}}};
  if (!options_->reminder.empty()) hints.insert(hints.begin(), {options_->reminder, ""});
  hints.push_back(entrance_.nested ? function_hint(9, tr("back")) : function_hint(10, tr("quit")));
  if (const auto [place, count] = study_->place(); count > 1)
    hints.push_back(
        {tr("PgUp/PgDn"), tr("game {} of {}", place + 1, count), {Key::PageUp}, {Key::PageDown}});
  if (input_.on_board) {
    hints.push_back({tr("Enter"), tr("pick"), {Key::Enter}});
    hints.push_back({"<>", tr("step"), {Key::Character, U'<'}, {Key::Character, U'>'}});
    hints.push_back({tr("Esc"), tr("moves"), {Key::Escape}});
  } else {
    hints.push_back({tui::symbol("←→", "<>"), tr("step"), {Key::Left}, {Key::Right}});
    hints.push_back({tui::symbol("↑↓", tr("Up/Down")),
                     reviewing ? tr("mistakes") : tr("moves"),
                     {Key::Up},
                     {Key::Down}});
    if (!reviewing) hints.push_back({"Tab", tr("board"), {Key::Tab}});
  }
  hints.push_back(reviewing ? function_hint(7, tr("study")) : function_hint(2, tr("best line")));
  hints.push_back(reviewing ? function_hint(8, tr("try again")) : function_hint(6, tr("review")));
  hints.insert(hints.end(), {function_hint(3, tr("undo")), function_hint(5, tr("turn"))});
  return hints;
}

}  // namespace jeux::ui::desk
