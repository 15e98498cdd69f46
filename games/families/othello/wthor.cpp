// WTHOR: a header of 16 bytes and then 68 for each game, little-endian. Players and tournaments
// are numbers in two lists, which have the same header and lie beside the games.

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"
#include "games/families/othello/foreign.hpp"
#include "games/families/othello/squares.hpp"

namespace jeux::othello {
namespace {

constexpr std::size_t header_bytes = 16;
constexpr std::size_t game_bytes = 68;

std::uint32_t number_at(std::string_view bytes, std::size_t offset, std::size_t width) {
  std::uint32_t number = 0;
  while (width > 0) number = number << 8U | static_cast<unsigned char>(bytes[offset + --width]);
  return number;
}

struct WthorHeader {
  explicit WthorHeader(std::string_view bytes)
      : century(number_at(bytes, 0, 1)),
        month(number_at(bytes, 2, 1)),
        games(number_at(bytes, 4, 4)),
        names(number_at(bytes, 8, 2)),
        year(number_at(bytes, 10, 2)),
        board_side(number_at(bytes, 12, 1)),
        solitaires(number_at(bytes, 13, 1)) {}

  std::uint32_t century;
  std::uint32_t month;
  std::uint32_t games;
  std::uint32_t names;
  std::uint32_t year;
  /// 0 stands for 8.
  std::uint32_t board_side;
  std::uint32_t solitaires;
};

/// There is no signature, but no text begins with these small numbers.
bool is_wthor(std::string_view sample) {
  if (sample.size() < header_bytes) return false;
  const WthorHeader header(sample);
  const bool dated = header.century >= 19 && header.century <= 21;
  const bool undated = number_at(sample, 0, 4) == 0 && header.games != 0 && header.names == 0;
  return (dated || undated) && header.month <= 12 && header.solitaires <= 1 &&
         (header.board_side == 0 || header.board_side == side || header.board_side == 10);
}

class NameList {
 public:
  NameList(const FormInput& input, const std::string& extension, std::size_t width)
      : width_(width) {
    for (const char* stem : {"WTH.", "WTHOR."}) {
      if (!bytes_.empty()) break;
      bytes_ = input.read_companion(stem + extension, header_bytes + (width << 16U));
    }
  }

  /// Empty if the list lacks it.
  std::string operator[](std::size_t number) const {
    const std::size_t offset = std::min(header_bytes + number * width_, bytes_.size());
    std::string name;
    // The format fixes Latin-1.
    for (const char byte : std::string_view(bytes_).substr(offset, width_)) {
      if (byte == 0) break;
      name += to_utf8(static_cast<unsigned char>(byte));
    }
    return std::string(trimmed(name));
  }

 private:
  std::size_t width_;
  std::string bytes_;
};

class WthorReader final : public FormReader {
 public:
  explicit WthorReader(FormInput& input)
      : input_(input),
        header_(input.read_bytes(header_bytes)),
        players_(input, "JOU", 20),
        tournaments_(input, "TRN", 26) {}

  std::optional<Transcript> next() override {
    check_header();
    const std::string bytes = input_.read_bytes(game_bytes);
    const bool counted = read_ < header_.games;
    // Old transfers padded a file to a whole block.
    if (!counted && bytes.find_first_not_of(std::string_view("\0\x1a", 2)) == std::string::npos) {
      return std::nullopt;
    }
    if (bytes.size() < game_bytes) {
      throw Error(tr("the file is cut short: its header counts {} games", header_.games));
    }
    Transcript game = transcribe(bytes);
    if (read_++ == header_.games) {
      game.warnings.push_back({0, tr("the header counts only {} games", header_.games)});
    }
    return game;
  }

 private:
  void check_header() const {
    if (header_.solitaires != 0) throw Error(tr("WTHOR's solitaires are not read"));
    if (header_.games == 0 && header_.names != 0) {
      throw Error(tr("this is one of WTHOR's lists of names; give a .wtb file beside it"));
    }
    if (header_.board_side == 10) throw Error(tr("Othello on a board of size {} is not read", 10));
  }

  Transcript transcribe(std::string_view bytes) const {
    Transcript game;
    game.tag("Game", "othello");
    game.tag("Event", tournaments_[number_at(bytes, 0, 2)]);
    if (header_.year != 0) game.tag("Date", std::to_string(header_.year));
    game.tag("Black", players_[number_at(bytes, 2, 2)]);
    game.tag("White", players_[number_at(bytes, 4, 2)]);
    const int black = static_cast<int>(number_at(bytes, 6, 1));
    game.tag("Result", fmt::format("{}-{}", black, std::max<int>(square_count - black, 0)));
    for (const char byte : bytes.substr(8)) {
      const int move = static_cast<unsigned char>(byte);
      if (move != 0) game.add({.text = fmt::format("{:c}{}", 'a' - 1 + move % 10, move / 10)});
    }
    return game;
  }

  FormInput& input_;
  WthorHeader header_;
  NameList players_;
  NameList tournaments_;
  std::uint64_t read_ = 0;
};

}  // namespace

FileForm wthor_form() {
  return {is_wthor, open_as<WthorReader>, true};
}

}  // namespace jeux::othello
