#include "src/record/game_line.hpp"

#include <fmt/format.h>

#include <charconv>

#include "base/random.hpp"

namespace jeux::record {

std::string Thought::comment() const {
  return fmt::format("score {:+}, {} nodes, {} ms", score, nodes, milliseconds);
}

std::optional<int> Thought::score_in(std::string_view comment) {
  constexpr std::string_view opening = "score ";
  // A lone action, a random one, and that of an engine that tells nothing have no score.
  if (!comment.starts_with(opening) || comment.starts_with("score +0, 0 nodes"))
    return std::nullopt;
  comment.remove_prefix(opening.size());
  if (comment.starts_with('+')) comment.remove_prefix(1);
  int score = 0;
  const auto [end, error] = std::from_chars(comment.data(), comment.data() + comment.size(), score);
  const bool ours = error == std::errc{} && comment.substr(end - comment.data()).starts_with(", ");
  return ours ? std::optional(score) : std::nullopt;
}

std::string GameLine::rules() const {
  return variants.empty() ? game : game + "+" + join(variants, "+");
}

std::uint64_t GameLine::content_hash() const {
  std::uint64_t hash = hash_text(hash_text(0, rules()), position);
  for (const std::string& player : players) hash = hash_text(hash, player);
  for (const std::string& action : actions) hash = hash_text(hash, action);
  return hash;
}

GameLine line_of(const Record& record, std::uint64_t index) {
  const Position& position = record.position();
  const Game& game = position.game();
  GameLine line{.index = index,
                .game = std::string(game.entry().id),
                .variants = game.selection().variants,
                .result = record.result(),
                .reason = record.reason(),
                .position = position.origin(),
                .score = position.score()};
  for (int seat = 0; seat < game.seat_count(); ++seat) {
    const std::string name = record.player(seat);
    line.players.push_back(name.empty() ? game.seats()[seat].id : name);
  }
  line.actions = position.tokens_seen_by(every_seat);
  return line;
}

std::uint64_t hash_text(std::uint64_t hash, std::string_view text) {
  for (const char letter : text) hash = mix(hash, static_cast<unsigned char>(letter));
  return mix(hash, text.size());
}

}  // namespace jeux::record
