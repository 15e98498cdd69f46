#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "src/match/engines/engine_player.hpp"

namespace jeux::match::engines {
namespace {

void await_word(Process& process, const std::string& word) {
  while (split(process.receive()) != Words{word}) {
  }
}

/// With whatever the seat to act has not seen blanked out.
std::string position_line(const Position& position) {
  const std::string origin = position.origin();
  std::string line = origin.empty() ? "position startpos" : "position fen " + origin;
  if (!position.history().empty()) line += " moves";
  for (const Action action : position.history_seen_by(position.actor())) {
    line += " " + position.game().token(action);
  }
  return line;
}

std::string go_line(const ai::Limits& limits) {
  std::string line = "go";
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
  explicit UgiDialect(EngineOptions options) : options_(std::move(options)) {}

  void greet(Process& process) override {
    process.send("ugi");
    await_word(process, "ugiok");
    for (const auto& [name, value] : options_.settings) {
      process.send(fmt::format("setoption name {} value {}", name, value));
    }
    synchronise(process);
  }

  void begin_game(Process& process) override {
    process.send("uginewgame");
    synchronise(process);
  }

  std::string ask(Process& process, const Position& position, ai::Choice& choice) override {
    process.send(position_line(position));
    process.send(go_line(options_.limits));
    while (true) {
      const Words words = split(process.receive());
      if (words.empty()) continue;
      if (words.front() == "bestmove") return words.size() > 1 ? words[1] : "";
      if (words.front() == "info") note_info(words, choice);
    }
  }

 private:
  static void synchronise(Process& process) {
    process.send("isready");
    await_word(process, "readyok");
  }

  EngineOptions options_;
};

}  // namespace

std::unique_ptr<Dialect> ugi_dialect(const EngineOptions& options) {
  return std::make_unique<UgiDialect>(options);
}

}  // namespace jeux::match::engines
