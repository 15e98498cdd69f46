#pragma once

// A form is a kind of file with a syntax of its own, such as SGF. Its reader only transcribes:
// playing the moves, the limits and the wording of faults are the same for all forms.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "games/notation/transcript.hpp"

namespace jeux {

/// A file being read. A form takes either its lines or its bytes.
class FormInput {
 public:
  virtual ~FormInput() = default;

  /// In UTF-8. False at the end. Throws an Error if the file is not text or the game is too large.
  virtual bool read_line(std::string& line) = 0;
  /// Leaves the line last read for the next game.
  virtual void put_back(std::string line) = 0;
  /// Of the line last read, from 1.
  virtual std::uint64_t line_number() const = 0;

  /// Fewer at the end.
  virtual std::string read_bytes(std::size_t count) = 0;
  /// The start of the file beside this one that has this name, in any letter case; or nothing.
  virtual std::string read_companion(std::string_view name, std::size_t most_bytes) const = 0;
};

class FormReader {
 public:
  virtual ~FormReader() = default;

  /// Nothing after the last game. Throws an Error if the file can be read no further. A transcript
  /// with no tags is no game, and only warns of what follows the last one.
  virtual std::optional<Transcript> next() = 0;
};

struct FileForm {
  /// Whether a file is in this form, by its first `signature_bytes` if it is binary, and otherwise
  /// by one of its first lines, less the blanks around it.
  bool (*recognises)(std::string_view sample);
  std::unique_ptr<FormReader> (*open)(FormInput& input);
  bool binary = false;

  static constexpr std::size_t signature_bytes = 16;
};

template <class Reader>
std::unique_ptr<FormReader> open_as(FormInput& input) {
  return std::make_unique<Reader>(input);
}

}  // namespace jeux
