#include "src/ui/lobby/line_lobby.hpp"

#include <set>
#include <utility>

#include "base/error.hpp"
#include "base/letters.hpp"

namespace jeux::ui::lobby {
namespace {

/// A table or a challenge comes with what to type for it.
std::string line_for(const Row& row) {
  const std::string text =
      row.detail.empty() ? row.label : fmt::format("{} ({})", row.label, row.detail);
  const bool offered =
      row.command && (row.command->verb == Verb::Join || row.command->verb == Verb::Watch ||
                      row.command->verb == Verb::Accept);
  return offered ? tr("{}: {}", text, verb_name(row.command->verb) + " " + row.command->argument)
                 : text;
}

class LineLobby {
 public:
  explicit LineLobby(Clerk& clerk) : clerk_(&clerk) {}

  /// The first time, all that there is.
  void tell_news() {
    for (const session::Event& event : clerk_->lobby().update()) plain::say(event.text);
    tell_of_people();
    tell_of_tables();
    if (std::exchange(warning_, view().warning) != view().warning && !warning_.empty())
      plain::say(warning_);
  }

  std::optional<desk::Departure> execute(const std::string& line) {
    const Command command = read_command(line);
    if (command.verb == Verb::Next && command.argument.empty()) {
      if (auto game = clerk_->lobby().take_next({}))
        return desk::Departure{.game = std::move(game)};
      plain::say(tr("Nobody is waiting."));
    }
    Answer answer = clerk_->execute(command);
    if (!answer.sentence.empty()) plain::say(answer.sentence);
    for (const Row& row : answer.rows) plain::say(row.heading ? row.label : "  " + line_for(row));
    plain::say_all(answer.text);
    return std::move(answer.departure);
  }

 private:
  const session::LobbyView& view() const { return clerk_->lobby().view(); }

  void tell_of_people() {
    std::set<std::string> here;
    for (const session::Attendee& person : view().people) {
      if (!person.self) here.insert(person.name);
    }
    if (!people_)
      plain::say(here.empty() ? tr("Nobody else is here yet.")
                              : tr("Here: {}", join({here.begin(), here.end()}, ", ")) + ".");
    const std::set<std::string> before = std::exchange(people_, here).value_or(here);
    for (const std::string& name : here) {
      if (!before.contains(name)) plain::say(tr("{} has come in.", name));
    }
    for (const std::string& name : before) {
      if (!here.contains(name)) plain::say(tr("{} has left.", name));
    }
  }

  void tell_of_tables() {
    std::set<std::string> listed;
    std::string heading;
    for (const Row& row : table_rows(view())) {
      if (row.heading) {
        heading = row.label;
        continue;
      }
      const std::string key = heading + " " + row.command->argument;
      if (!tables_.contains(key)) plain::say(tr("{}: {}", heading, line_for(row)));
      listed.insert(key);
    }
    tables_ = std::move(listed);
  }

  Clerk* clerk_;
  std::optional<std::set<std::string>> people_;
  std::set<std::string> tables_;
  std::string warning_;
};

}  // namespace

desk::Departure attend_in_lines(Clerk& clerk, plain::LineReader& input,
                                const std::string& complaint) {
  session::Lobby& lobby = clerk.lobby();
  if (!complaint.empty()) plain::say(complaint);
  plain::say(tr("This is the lobby, and you are {}.", lobby.view().own_name));
  LineLobby lines(clerk);
  lines.tell_news();
  plain::say_all(lobby.view().talk);
  plain::say(tr("Type 'next {}' to play whoever comes, or 'help'.", clerk.terms().rules));
  for (; !lobby.call(); lines.tell_news()) {
    const std::optional<std::string> line = input.read(lobby.descriptor());
    if (!line && input.ended()) return {session::Parting::Quit};
    if (!line || trimmed(*line).empty()) continue;
    try {
      if (std::optional<desk::Departure> departure = lines.execute(*line))
        return std::move(*departure);
    } catch (const Error& error) {
      plain::say(as_sentence(error.what()));
    }
  }
  return {session::Parting::Lobby};
}

}  // namespace jeux::ui::lobby
