#include "src/ui/tui/abilities.hpp"

#include <algorithm>
#include <vector>

#include "base/environment.hpp"
#include "base/spelling.hpp"

namespace jeux::ui::tui {
namespace {

using render::ColourDepth;
using render::Repertoire;

// The sequences are those of xterm's "Control Sequences" and of kitty's "Terminal graphics
// protocol". Each is followed by its answer.

/// "[2;2R" if a disc takes one cell. On the first row, the answer would be that of F3.
constexpr std::string_view width_question = "\x1b[2;1H●\x1b[6n";
/// "P1$r0;48:2::1:2:3m" if the colour was kept as it was given.
constexpr std::string_view colour_question = "\x1b[48;2;1;2;3m\x1bP$qm\x1b\\\x1b[m";
/// "_Gi=31;OK".
constexpr std::string_view kitty_question = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
/// "[6;HEIGHT;WIDTHt".
constexpr std::string_view cell_question = "\x1b[16t";
/// "[?63;1;4c", where a 4 after the model means sixel.
constexpr std::string_view attributes_question = "\x1b[c";

ColourDepth depth_of(int colours) {
  if (colours < 8 || !environment_variable("NO_COLOR").empty()) return ColourDepth::None;
  if (colours < 16) return ColourDepth::Eight;
  if (colours < 256) return ColourDepth::Sixteen;
  const std::string claim = environment_variable("COLORTERM");
  const bool direct = colours > 256 || claim == "truecolor" || claim == "24bit";
  return direct ? ColourDepth::Direct : ColourDepth::Indexed;
}

Repertoire repertoire_of(std::string_view type) {
  std::string locale;
  for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    if (locale.empty()) locale = environment_variable(name);
  }
  const bool dec = type.starts_with("vt") && !type.starts_with("vte");
  if (dec || fold(locale).find("utf8") == std::string::npos) return Repertoire::Ascii;
  if (type.starts_with("linux")) return Repertoire::Console;
  const bool east_asian =
      locale.starts_with("ja_") || locale.starts_with("ko_") || locale.starts_with("zh_");
  return east_asian ? Repertoire::Narrow : Repertoire::Full;
}

std::vector<int> parameters_of(std::string_view answer) {
  std::vector<int> numbers;
  for (const std::string& field : split(answer.substr(0, answer.size() - 1), "[?;")) {
    numbers.push_back(
        static_cast<int>(std::min<std::uint64_t>(parse_decimal(field).value_or(0), 9999)));
  }
  return numbers;
}

}  // namespace

Abilities Abilities::guess(std::string_view type, int colours) {
  return {.repertoire = repertoire_of(type),
          .colours = depth_of(colours),
          .emulator = colours > 0 && !type.starts_with("linux"),
          .multiplexer = type.starts_with("tmux") || type.starts_with("screen") ||
                         !environment_variable("TMUX").empty()};
}

std::string Abilities::questions() const {
  std::string asked;
  if (!emulator || repertoire == Repertoire::Ascii) return asked;
  asked += width_question;
  if (colours == ColourDepth::None) return asked;
  // A multiplexer would make a title of one string, and pass the other on.
  if (!multiplexer) asked.append(colour_question).append(kitty_question);
  return asked.append(cell_question).append(attributes_question);
}

std::string_view Abilities::questions_on_resize() const {
  return kitty || sixel ? cell_question : "";
}

void Abilities::learn(std::string_view answer) {
  if (questions().empty() || answer.empty()) return;
  if (answer == "[2;2R") repertoire = Repertoire::Full;
  if (answer == "[2;3R") repertoire = Repertoire::Narrow;
  if (colours == ColourDepth::None) return;
  const std::vector<int> numbers = parameters_of(answer);
  if (answer == "_Gi=31;OK") {
    kitty = true;
    colours = ColourDepth::Direct;
  } else if (answer.starts_with("P1$r")) {
    if (answer.ends_with(":1:2:3m") || answer.ends_with(";1;2;3m")) colours = ColourDepth::Direct;
  } else if (answer.starts_with("[?") && answer.ends_with('c') && !numbers.empty()) {
    // Before the VT200, whose model is 62, the numbers were no list of features.
    sixel = numbers[0] >= 62 && std::ranges::count(numbers, 4) > 0;
  } else if (answer.starts_with("[6;") && answer.ends_with('t') && numbers.size() == 3) {
    measure({numbers[2], numbers[1]});
  }
}

void Abilities::measure(Cell pixels) {
  const bool likely =
      pixels.x >= 4 && pixels.x <= 64 && pixels.y >= pixels.x && pixels.y <= 3 * pixels.x;
  if (likely) cell_pixels = pixels;
}

}  // namespace jeux::ui::tui
