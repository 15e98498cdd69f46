#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "games/catalogue.hpp"
#include "src/record/reader.hpp"
#include "src/record/writer.hpp"

namespace jeux::testing {

inline std::vector<record::ReadGame> read_games(const std::string& text,
                                                std::string_view game = {}) {
  record::RecordReader reader(std::make_unique<std::istringstream>(text), "file",
                              {.game = game.empty() ? nullptr : make_game(game)});
  std::vector<record::ReadGame> games;
  while (auto next = reader.next()) games.push_back(std::move(*next));
  return games;
}

inline record::Record record_of(std::unique_ptr<Position> position) {
  return {std::make_shared<record::GameTree>(std::move(position))};
}

inline std::string moves_of(const Position& position) {
  Words tokens;
  for (const Played& played : position.history()) {
    tokens.push_back(position.game().token(played.action));
  }
  return join(tokens, " ");
}

inline std::string warnings_in(const record::ReadGame& game) {
  return join(game.warnings, " | ");
}

inline std::string warnings_of(const std::string& text, std::string_view game = {}) {
  std::string all;
  for (const record::ReadGame& read : read_games(text, game)) all += warnings_in(read);
  return all;
}

/// The moves of each game, then any error, parted by " | ".
inline std::string digest(const std::string& text, std::string_view game = {}) {
  Words parts;
  for (const record::ReadGame& read : read_games(text, game)) {
    if (read.record.tree) parts.push_back(moves_of(read.record.position()));
    if (!read.error.empty()) parts.push_back(read.error);
  }
  return join(parts, " | ");
}

}  // namespace jeux::testing
