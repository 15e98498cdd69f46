#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "base/error.hpp"
#include "base/translation.hpp"
#include "src/match/engines/dialect.hpp"
#include "src/match/engines/ugi_options.hpp"

namespace jeux::match::engines {
namespace {

/// Gives the lines that come before it.
std::vector<Words> await_word(Process& process, const std::string& word) {
  std::vector<Words> lines;
  for (Words line; (line = split(process.receive())) != Words{word};) {
    if (!line.empty()) lines.push_back(std::move(line));
  }
  return lines;
}

std::vector<Words> synchronise(Process& process) {
  process.send("isready");
  return await_word(process, "readyok");
}

/// With whatever the seat to act has not seen blanked out.
std::string position_line(const Position& position) {
  const std::string origin = position.origin();
  std::string line = origin.empty() ? "position startpos" : "position fen " + origin;
  if (!position.history().empty())
    line += " moves " + join(position.tokens_seen_by(position.actor()), " ");
  return line;
}

/// The position's text, with no more than the seat to act has seen.
std::string view_of(const Position& position) {
  if (!position.game().has_secrets()) return position.text();
  const std::unique_ptr<Position> seen = position.clone();
  seen->rewind(0);
  for (const Action action : position.history_seen_by(position.actor())) seen->play(action);
  return seen->text();
}

std::string go_line(ai::Limits limits, const ai::Clocks& clocks, Seat actor) {
  std::string line = "go";
  if (!limits.any() && !clocks[actor]) limits.movetime = default_ugi_movetime;
  for (std::size_t seat = 0; clocks[actor] && seat < clocks.size(); ++seat) {
    if (!clocks[seat]) continue;
    line += fmt::format(" p{0}time {1} p{0}inc {2}", seat + 1, clocks[seat]->time.count(),
                        clocks[seat]->increment.count());
  }
  if (limits.movetime.count() != 0) line += fmt::format(" movetime {}", limits.movetime.count());
  if (limits.depth != 0) line += fmt::format(" depth {}", limits.depth);
  if (limits.nodes != 0) line += fmt::format(" nodes {}", limits.nodes);
  return line;
}

void note_info(const Words& words, ai::Choice& choice) {
  for (std::size_t index = 1; index + 1 < words.size() && words[index] != "string"; ++index) {
    const std::string& value = words[index + 1];
    const char* const end = value.data() + value.size();
    if (words[index] == "nodes") std::from_chars(value.data(), end, choice.nodes);
    if (words[index] == "cp") std::from_chars(value.data(), end, choice.score);
  }
}

class UgiDialect final : public Dialect {
 public:
  explicit UgiDialect(const EngineOptions& options) : options_(options) {}

  void greet(Process& process) override {
    process.send("ugi");
    UgiOptions listed;
    for (const Words& line : await_word(process, "ugiok")) {
      if (line.front() == "option") listed.add(line);
    }
    sends_legal_ = listed.has("SendLegal");
    synchronise(process);
    for (const auto& [name, value] : options_.settings) set_option(process, listed, name, value);
  }

  void begin_game(Process& process) override {
    process.send("uginewgame");
    synchronise(process);
  }

  std::string ask(Process& process, const Position& position, const ai::Clocks& clocks,
                  ai::Choice& choice) override {
    process.send(position_line(position));
    if (sends_legal_) {
      process.send("legal " + join(position.tokens(), " "));
      process.send("view " + view_of(position));
    }
    process.send(go_line(options_.limits, clocks, position.actor()));
    while (true) {
      const Words words = split(process.receive());
      if (words.empty()) continue;
      if (words.front() == "bestmove") return words.size() > 1 ? words[1] : "";
      if (words.front() == "info") note_info(words, choice);
    }
  }

 private:
  /// UGI has no way to refuse an option, so whatever an engine answers is passed on.
  void set_option(Process& process, const UgiOptions& listed, const std::string& name,
                  const std::string& value) {
    if (listed.empty())
      options_.warn(tr("it lists no option, so {} may have no effect", printable(name)));
    process.send(fmt::format("setoption name {} value {}",
                             listed.empty() ? name : listed.checked(name, value), value));
    for (const Words& line : synchronise(process)) {
      const std::string answer = join(line, " ");
      const std::string told =
          tr("to the option {} it answers: {}", printable(name), printable(answer, 200));
      if (answer.starts_with("info string error")) throw UsageError(told);
      options_.warn(told);
    }
    if (fold(name) == "sendlegal") sends_legal_ = fold(value) == "true";
  }

  const EngineOptions& options_;
  bool sends_legal_ = false;
};

}  // namespace

std::unique_ptr<Dialect> ugi_dialect(const EngineOptions& options) {
  return std::make_unique<UgiDialect>(options);
}

}  // namespace jeux::match::engines
