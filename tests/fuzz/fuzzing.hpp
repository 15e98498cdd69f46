#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/spelling.hpp"
#include "games/api/position.hpp"
#include "games/catalogue.hpp"

namespace jeux::fuzzing {

/// Each fuzzer defines it. An Error is a proper refusal; any other exception is a find.
void try_input(std::string_view input);

inline void expect(bool holds, const std::string& otherwise) {
  if (!holds) throw std::logic_error(otherwise);
}

/// A refusal is shown on a terminal, so what it quotes must not steer one.
inline void expect_printable(const Error& error) {
  for (const std::string& line : split(error.what(), "\n"))
    expect(printable(line, line.size()) == line, error.what());
}

inline std::string_view take_line(std::string_view& input) {
  const std::string_view line = input.substr(0, input.find('\n'));
  input.remove_prefix(std::min(line.size() + 1, input.size()));
  return line;
}

/// Takes the first line, which names a game with its variants.
inline std::shared_ptr<const Game> take_game(std::string_view& input) {
  static std::map<std::string, std::shared_ptr<const Game>> made;
  const std::string name(take_line(input));
  if (!made.contains(name)) {
    const Selection selection = select_game(name);
    if (selection.name() != name) throw Error("only one spelling is worth trying");
    made[name] = make_game(name);
  }
  return made[name];
}

}  // namespace jeux::fuzzing

// libFuzzer fixes this name, and each fuzzer is one source file that includes this header once.
// NOLINTNEXTLINE(readability-identifier-naming,misc-definitions-in-headers)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    jeux::fuzzing::try_input({reinterpret_cast<const char*>(data), size});
  } catch (const jeux::Error& error) {
    jeux::fuzzing::expect_printable(error);
  }
  return 0;
}
