#include "src/ui/tui/keys.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/spelling.hpp"
#include "base/wrapping.hpp"

namespace jeux::ui::tui {
namespace {

using std::chrono::milliseconds;

constexpr char escape_byte = '\x1b';
constexpr milliseconds escape_delay{25};
constexpr milliseconds split_escape_delay{150};
/// How long the rest of a key may take to come.
constexpr milliseconds longest_gap{1500};
constexpr std::string_view paste_start = "\x1b[200~";
constexpr std::string_view paste_end = "\x1b[201~";

Key mouse_key(int button, bool released, Cell cell) {
  constexpr int modifiers = 4 | 8 | 16;
  switch (button & ~modifiers) {
    case 0: return {released ? Key::Release : Key::Press, 0, cell};
    case 2: return {released ? Key::None : Key::Escape};
    case 3: return {Key::Release, 0, cell};
    case 64: return {Key::WheelUp};
    case 65: return {Key::WheelDown};
    default: return {};
  }
}

Key lettered_key(char letter) {
  constexpr std::array kinds{Key::Up,   Key::Down, Key::Right,   Key::Left,
                             Key::Home, Key::End,  Key::BackTab, Key::Enter};
  if (letter >= 'P' && letter <= 'S') return {Key::Function, static_cast<char32_t>(letter - 'O')};
  const std::size_t index = std::string_view("ABCDHFZM").find(letter);
  return {index < kinds.size() ? kinds[index] : Key::None};
}

Key numbered_key(int number) {
  constexpr std::array kinds{Key::None,   Key::Home,     Key::None, Key::Delete, Key::End,
                             Key::PageUp, Key::PageDown, Key::Home, Key::End};
  constexpr std::array functions{11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24};
  if (number < std::ssize(kinds)) return {kinds[number]};
  const auto* const found = std::ranges::find(functions, number);
  if (found == functions.end()) return {};
  return {Key::Function, static_cast<char32_t>(found - functions.begin() + 1)};
}

/// What lies between "ESC [" and the final letter.
Key control_sequence(std::string_view parameters, char letter) {
  std::array<int, 3> numbers{};
  const Words fields = split(parameters, "<;");
  for (std::size_t index = 0; index < std::min(fields.size(), numbers.size()); ++index) {
    numbers[index] = static_cast<int>(parse_decimal(fields[index]).value_or(0) % 10000);
  }
  if (parameters.starts_with('<')) {
    return mouse_key(numbers[0], letter == 'm', {numbers[1] - 1, numbers[2] - 1});
  }
  if (letter == 'n' && parameters.size() <= 1) return {Key::Ready};
  // A report of the cursor's place looks like F3 with a modifier, which is given up for it.
  const bool reports = std::string_view("Rcnt").find(letter) != std::string_view::npos;
  if (!parameters.empty() &&
      (reports || parameters.find_first_not_of("0123456789;") != std::string_view::npos))
    return {.kind = Key::Answer, .text = "[" + std::string(parameters) + letter};
  return letter == '~' ? numbered_key(numbers[0]) : lettered_key(letter);
}

/// Whether these two bytes after an Esc begin a string: APC, DCS or OSC, as terminals answer.
bool begins_string(char first, char second) {
  const bool numbered = (second >= '0' && second <= '9') || second == '>' || second == '!';
  return (first == '_' && second == 'G') || ((first == 'P' || first == ']') && numbered);
}

}  // namespace

void KeyDecoder::feed(std::string_view bytes, Clock::time_point now) {
  if (escape_given_ && bytes_.size() == 1 && now - last_byte_ > longest_gap) take(1, {});
  bytes_ += bytes;
  last_byte_ = now;
}

std::optional<Key> KeyDecoder::next(Clock::time_point now) {
  while (!bytes_.empty()) {
    const bool overdue = deadline() && now >= *deadline();
    std::optional<Key> key =
        bytes_.front() == escape_byte ? escape_sequence(overdue) : character(overdue);
    if (!key || key->kind != Key::None) return key;
  }
  return std::nullopt;
}

std::optional<Clock::time_point> KeyDecoder::deadline() const {
  const bool lone_escape = bytes_.size() == 1 && bytes_.front() == escape_byte;
  if (bytes_.empty() || (lone_escape && escape_given_)) return std::nullopt;
  if (!lone_escape) return last_byte_ + longest_gap;
  return last_byte_ + (line_splits_ ? split_escape_delay : escape_delay);
}

std::optional<Key> KeyDecoder::escape_sequence(bool overdue) {
  const auto escape_alone = [&] { return take(1, {escape_given_ ? Key::None : Key::Escape}); };
  if (bytes_.size() == 1) {
    if (!overdue) return std::nullopt;
    escape_given_ = true;
    return Key{Key::Escape};
  }
  if (bytes_.starts_with(paste_start)) return pasted(overdue);
  if (bytes_[1] == '[') return bracketed(overdue);
  // The Linux console's Shift-Tab. A person who types the two keys leaves a gap.
  if (bytes_[1] == '\t' && !escape_given_) return take(2, {Key::BackTab});
  if (std::string_view("OP_]").find(bytes_[1]) == std::string_view::npos) return escape_alone();
  if (bytes_.size() == 2 && !overdue) return std::nullopt;
  if (begins_string(bytes_[1], bytes_[2])) return answer_string(overdue);
  const Key key = bytes_[1] == 'O' ? lettered_key(bytes_[2]) : Key{};
  return key.kind == Key::None ? escape_alone() : take_sequence(3, key);
}

std::optional<Key> KeyDecoder::bracketed(bool overdue) {
  const std::string_view rest = std::string_view(bytes_).substr(2);
  std::size_t letter = rest.find_first_not_of("0123456789:;<=>?");
  // A report on a mode has a dollar before its letter; rxvt ends some keys with one.
  if (rest.starts_with('?') && letter < rest.size() && rest[letter] == '$') ++letter;
  // The first mouse protocol and the Linux console put more bytes after the letter.
  const std::size_t extra = (rest.starts_with('M') ? 3 : 0) + (rest.starts_with('[') ? 1 : 0);
  if (letter >= rest.size() || rest.size() <= extra) {
    return overdue ? std::optional(take(bytes_.size(), {})) : std::nullopt;
  }
  const auto number = [&](std::size_t index) {
    return static_cast<unsigned char>(rest[index]) - 32;
  };
  if (rest.starts_with('M'))
    return take_sequence(6, mouse_key(number(1), false, {number(2) - 1, number(3) - 1}));
  if (rest.starts_with('['))
    return take_sequence(4, {Key::Function, static_cast<char32_t>(rest[1] - '@')});
  // It was cut short by whatever begins here.
  if (number(letter) < 0) return take(letter + 2, {});
  return take_sequence(letter + 3, control_sequence(rest.substr(0, letter), rest[letter]));
}

/// A paste that is cut short is dropped.
std::optional<Key> KeyDecoder::pasted(bool overdue) {
  constexpr std::size_t longest = std::size_t{1} << 20U;
  const std::size_t end = bytes_.find(paste_end);
  if (end == std::string::npos && !overdue) {
    if (bytes_.size() < longest) return std::nullopt;
    bytes_.erase(paste_start.size(), bytes_.size() - paste_start.size() - paste_end.size());
    paste_overflows_ = true;
    return std::nullopt;
  }
  const char32_t code = std::exchange(paste_overflows_, false) ? 1 : 0;
  if (end == std::string::npos) return take(bytes_.size(), {});
  return take_sequence(end + paste_end.size(),
                       {.kind = Key::Paste,
                        .code = code,
                        .text = bytes_.substr(paste_start.size(), end - paste_start.size())});
}

/// It should end with Esc and a backslash, or a bell; any other control character cuts it short.
std::optional<Key> KeyDecoder::answer_string(bool overdue) {
  const auto is_control = [](char byte) { return static_cast<unsigned char>(byte) < ' '; };
  const std::size_t end =
      std::find_if(bytes_.begin() + 1, bytes_.end(), is_control) - bytes_.begin();
  const std::string_view ending = std::string_view(bytes_).substr(end);
  if (ending.empty() || ending == "\x1b") {
    return overdue ? std::optional(take(bytes_.size(), {})) : std::nullopt;
  }
  const std::size_t terminator =
      (ending.starts_with("\x1b\\") ? 2 : 0) + (ending.starts_with('\a') ? 1 : 0);
  return take_sequence(end + terminator, {.kind = Key::Answer,
                                          .text = terminator > 0 ? bytes_.substr(1, end - 1) : ""});
}

Key KeyDecoder::take_sequence(std::size_t length, Key key) {
  key.retracts_escape = escape_given_;
  line_splits_ = line_splits_ || escape_given_;
  return take(length, std::move(key));
}

std::optional<Key> KeyDecoder::character(bool overdue) {
  const auto byte = static_cast<unsigned char>(bytes_.front());
  const bool ends_crlf = std::exchange(after_return_, byte == '\r') && byte == '\n';
  if (byte == '\r' || byte == '\n') return take(1, {ends_crlf ? Key::None : Key::Enter});
  if (byte == '\t') return take(1, {Key::Tab});
  if (byte == '\b' || byte == 0x7f) return take(1, {Key::Backspace});
  if (byte < ' ') return take(1, {Key::Control, static_cast<char32_t>(byte + '@')});
  std::string_view rest = bytes_;
  const char32_t code = next_character(rest);
  const bool malformed = code == U'\ufffd';
  if (malformed && rest.empty() && byte >= 0xc2 && !overdue) return std::nullopt;
  const bool shows = printable(to_utf8(code)) == to_utf8(code);
  return take(bytes_.size() - rest.size(), {shows ? Key::Character : Key::None, code});
}

Key KeyDecoder::take(std::size_t length, Key key) {
  bytes_.erase(0, length);
  escape_given_ = false;
  return key;
}

bool edit_line(std::string& line, const Key& key, int longest) {
  if (key.kind == Key::Character) {
    if (width_of(line) < longest && std::ssize(line) < 4L * longest) line += to_utf8(key.code);
  } else if (key.kind == Key::Backspace) {
    if (!line.empty()) line = clipped(line, width_of(line) - 1, "");
  } else if (key.is(Key::Control, U'U')) {
    line.clear();
  } else {
    return false;
  }
  return true;
}

}  // namespace jeux::ui::tui
