#include "src/record/writer.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace jeux::record {
namespace {

constexpr std::size_t record_width = 79;

bool is_control(char letter) {
  return static_cast<unsigned char>(letter) < 0x20 || letter == 0x7f;
}

std::string tag_line(std::string_view name, std::string_view value) {
  std::string escaped;
  for (const char letter : value) {
    if (letter == '"' || letter == '\\') escaped += '\\';
    escaped += is_control(letter) ? fmt::format("\\x{:02x}", int{letter}) : std::string{letter};
  }
  return fmt::format("[{} \"{}\"]\n", name, escaped);
}

std::string braced(std::string comment) {
  std::ranges::replace(comment, '{', '(');
  std::ranges::replace(comment, '}', ')');
  std::ranges::replace_if(comment, is_control, ' ');
  return "{" + comment + "}";
}

/// Whether each action opens a round, in which every seat has a turn.
std::vector<bool> round_openers(const std::vector<Played>& history) {
  std::vector<bool> opens(history.size());
  std::size_t turn_start = 0;
  Seat last_owner = no_seat;
  bool owned = false;
  for (std::size_t index = 0; index < history.size(); ++index) {
    const Played& played = history[index];
    if (!owned && played.actor != chance_seat) {
      opens[turn_start] = played.actor <= last_owner;
      last_owner = played.actor;
      owned = true;
    }
    if (played.ends_turn && owned) {
      turn_start = index + 1;
      owned = false;
    }
  }
  if (!opens.empty()) opens.front() = true;
  return opens;
}

class Paragraph {
 public:
  void add(std::string_view word) {
    if (width_ > 0 && width_ + 1 + word.size() > record_width) end_line();
    if (width_ > 0) text_ += ' ';
    text_ += word;
    width_ += word.size() + (width_ > 0 ? 1 : 0);
  }
  void end_line() {
    if (width_ > 0) text_ += '\n';
    width_ = 0;
  }
  const std::string& text() const { return text_; }

 private:
  std::string text_;
  std::size_t width_ = 0;
};

std::string numbered_moves(const Record& record, const std::string& result) {
  const Position& position = *record.position;
  const std::vector<bool> opens = round_openers(position.history());
  Paragraph moves;
  const auto add_comment = [&](std::size_t actions) {
    const auto comment = record.comments.find(actions);
    if (comment != record.comments.end()) moves.add(braced(comment->second));
  };
  add_comment(0);
  int round = 0;
  for (std::size_t index = 0; index < opens.size(); ++index) {
    if (opens[index]) {
      moves.end_line();
      moves.add(fmt::format("{}.", ++round));
    }
    moves.add(position.game().token(position.history()[index].action));
    add_comment(index + 1);
  }
  moves.end_line();
  // A result that is also a legal token would be read back as a move.
  moves.add(position.find(result) ? "*" : result);
  return moves.text();
}

}  // namespace

std::string write_record(const Record& record) {
  const Selection& selection = record.position->game().selection();
  const std::string origin = record.position->origin();
  const std::string result = record.result() == "none" ? "*" : record.result();
  std::string text = tag_line("Game", selection.entry->id);
  if (!selection.variants.empty()) text += tag_line("Variant", join(selection.variants, ","));
  text += tag_line("Format", std::to_string(record_format));
  for (const Tag& tag : record.tags) text += tag_line(tag.name, tag.value);
  if (!origin.empty()) text += tag_line("Position", origin);
  return text + tag_line("Result", result) + "\n" + numbered_moves(record, result) + "\n\n";
}

}  // namespace jeux::record
