#include "src/ui/lobby/clerk.hpp"

#include <algorithm>

#include "base/console.hpp"
#include "games/catalogue.hpp"
#include "src/record/writer.hpp"
#include "src/ui/render/page.hpp"

namespace jeux::ui::lobby {
namespace {

Answer leave_for(session::GameStart game) {
  return {.departure = desk::Departure{.game = std::move(game)}};
}

}  // namespace

const session::Terms& Clerk::terms() {
  if (!terms_) terms_ = usual_terms();
  return *terms_;
}

/// A name may have spaces, so the terms begin with the first word after it that names a game.
std::pair<std::string, Words> Clerk::name_and_terms(const Command& command) const {
  const Words words = split(command.argument);
  if (command.verb != Verb::Challenge) return {"", words};
  if (words.empty() ||
      std::ranges::count(lobby_->view().people, command.argument, &session::Attendee::name) > 0)
    return {command.argument, {}};
  const auto first = std::find_if(words.begin() + 1, words.end(), names_a_game);
  return {join({words.begin(), first}, " "), {first, words.end()}};
}

bool Clerk::lacks_terms(const Command& command) const {
  const bool takes_terms =
      command.verb == Verb::Next || command.verb == Verb::Open || command.verb == Verb::Challenge;
  return takes_terms && name_and_terms(command).second.empty();
}

Answer Clerk::execute(const Command& command, const session::Terms& terms) {
  terms_ = terms;
  if (terms.level == ai::default_level) terms_->level = std::min(terms.level, options_->level_cap);
  if (command.verb == Verb::Challenge)
    return leave_for(lobby_->challenge(name_and_terms(command).first, *terms_));
  if (command.verb == Verb::Open) return leave_for(lobby_->open(*terms_));
  terms_->by_invitation = false;
  return leave_for(*lobby_->take_next(terms_));
}

Answer Clerk::execute(const Command& command) {
  const std::string& argument = command.argument;
  const session::LobbyView& view = lobby_->view();
  switch (command.verb) {
    case Verb::Help: return {.text = help()};
    case Verb::Who: {
      const auto person = std::ranges::find(view.people, argument, &session::Attendee::name);
      return {.rows = person == view.people.end() ? people_rows(view) : person_rows(*person)};
    }
    case Verb::Tables: {
      Rows rows = table_rows(view);
      return {rows.empty() ? tr("No table is open.") : "", std::move(rows)};
    }
    case Verb::Next:
    case Verb::Open:
    case Verb::Challenge: return execute(command, read_terms(name_and_terms(command).second));
    case Verb::Join: {
      const Words words = split(argument);
      const bool coded = words.size() == 2 && std::ranges::count(words[1], '-') == 3;
      return leave_for(coded ? lobby_->join(words[0], words[1]) : lobby_->join(argument));
    }
    case Verb::Watch: return leave_for(lobby_->watch(argument));
    case Verb::Accept: return leave_for(lobby_->accept(argument));
    case Verb::Decline: lobby_->decline(argument); return {tr("The challenge is declined.")};
    case Verb::Withdraw: lobby_->withdraw(argument); return {tr("You have given up the seat.")};
    case Verb::Say: lobby_->say(argument); return {};
    case Verb::Mute:
    case Verb::Unmute: return {lobby_->set_muted(argument, command.verb == Verb::Mute)};
    case Verb::Name: return {lobby_->rename(argument)};
    case Verb::Ratings:
    case Verb::Player: {
      session::ClubQuery query = read_query(command);
      if (command.verb == Verb::Player && query.member.empty()) query.member = view.own_name;
      return {.rows = page_rows(lobby_->page(query))};
    }
    case Verb::Study: return study(argument);
    case Verb::Record: return {.text = split(record::write_record(lobby_->record(argument)), "\n")};
    case Verb::Menu: return {.departure = desk::Departure{session::Parting::Menu}};
    case Verb::Quit: break;
  }
  return {.departure = desk::Departure{session::Parting::Quit}};
}

Answer Clerk::study(std::string_view id) {
  std::vector<study::Notebook> notebooks;
  notebooks.emplace_back(lobby_->record(id), *storage_);
  study::Study board(std::move(notebooks), *options_, *storage_, study::View::Review);
  lobby_->attend(session::Doing::Alone);
  desk::Departure departure =
      desk::Desk(*front_, *options_, *storage_).open(board, {.nested = true});
  if (departure.game || departure.parting != session::Parting::Menu)
    return {.departure = std::move(departure)};
  lobby_->attend(session::Doing::InLobby);
  return {};
}

Words Clerk::help() const {
  constexpr int width = 78;
  render::Page page(width, ascii_only());
  const std::string colon = front_->terminal() != nullptr ? ":" : "";
  for (const VerbInfo& info : verbs()) {
    const bool refused = (info.verb == Verb::Say && !options_->chat) ||
                         (info.verb == Verb::Name && !lobby_->view().may_rename);
    if (!refused) page.term(colon + info.usage(), tr(info.help), usage_width);
  }
  page.skip();
  page.paragraph(
      tr("TERMS are a game, with any variants after '+', and then any of: a clock such as 5+3, or "
         "'days' for none; 'friendly'; 'private'; side=SEAT; ai=SEATS; level=N. By default the "
         "clock is 10+5, the game is rated, and the seats are drawn by lot."));
  page.paragraph(
      tr("A rated game allows no hint, undo or study. A friendly one allows them, and is rated too "
         "unless they helped a player who did not lose."));
  return page.canvas().lines();
}

}  // namespace jeux::ui::lobby
