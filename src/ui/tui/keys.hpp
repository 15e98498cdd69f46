#pragma once

// Keys are decoded here and not by ncurses, which must choose between an Esc that answers at once
// and an arrow whose bytes arrive apart, and which knows only the keys of the TERM that is claimed.

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "games/board/plan.hpp"

namespace jeux::ui::tui {

using Clock = std::chrono::steady_clock;

/// Escape waits so long before it leaves a screen, since it may be the start of an arrow.
inline constexpr std::chrono::milliseconds escape_wait{160};

struct Key {
  enum Kind : std::uint8_t {
    /// No key: the time is up, the window has changed, or something else is ready.
    None,
    /// The terminal has gone, or the program must leave.
    Closed,
    Character,
    Control,
    Function,
    Enter,
    Escape,
    Backspace,
    Delete,
    Tab,
    BackTab,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    Press,
    Release,
    WheelUp,
    WheelDown,
    /// A text that is pasted, where the screen takes it whole. The code is 1 if it was too long.
    Paste,
    /// The terminal's answer when it is asked whether it has caught up.
    Ready,
    /// Its answer to any other question.
    Answer,
  };

  Kind kind = None;
  /// The character, the capital letter of a control key, or the number of a function key.
  char32_t code = 0;
  Cell mouse;
  /// The Escape just before this key was only its first byte.
  bool retracts_escape = false;
  /// What is pasted; or an answer, less its first Esc and a string's terminator.
  std::string text = {};

  bool is(Kind wanted, char32_t wanted_code) const { return kind == wanted && code == wanted_code; }
  bool confirms() const { return kind == Enter || is(Character, U' '); }
  bool asks_help() const { return is(Character, U'?') || is(Function, 1); }
  bool goes_back() const { return kind == Escape || is(Function, 9); }
  bool quits() const { return kind == Closed || is(Function, 10) || is(Control, U'D'); }
};

class KeyDecoder {
 public:
  void feed(std::string_view bytes, Clock::time_point now);
  std::optional<Key> next(Clock::time_point now);
  /// When `next` may give a key though no byte has come.
  std::optional<Clock::time_point> deadline() const;

 private:
  std::optional<Key> escape_sequence(bool overdue);
  std::optional<Key> bracketed(bool overdue);
  std::optional<Key> pasted(bool overdue);
  std::optional<Key> answer_string(bool overdue);
  Key take_sequence(std::size_t length, Key key);
  std::optional<Key> character(bool overdue);
  Key take(std::size_t length, Key key);

  std::string bytes_;
  Clock::time_point last_byte_;
  /// Whether the Esc that begins `bytes_` has been given as a key already.
  bool escape_given_ = false;
  /// Once a sequence has arrived in pieces, Esc waits a little longer.
  bool line_splits_ = false;
  bool after_return_ = false;
  bool paste_overflows_ = false;
};

/// Takes back what an Escape did to a screen's state when it proves to have begun another key.
template <class State>
class EscapeGuard {
 public:
  void before(const Key& key, State& state) {
    if (key.kind == Key::None && !key.retracts_escape) return;
    if (key.retracts_escape && saved_) state = *saved_;
    saved_ = key.kind == Key::Escape ? std::optional(state) : std::nullopt;
  }
  void forget() { saved_.reset(); }

 private:
  std::optional<State> saved_;
};

/// Applies a character, Backspace or Ctrl-U to a line of text. False for any other key.
bool edit_line(std::string& line, const Key& key, int longest);

}  // namespace jeux::ui::tui
