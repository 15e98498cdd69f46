#pragma once

#include <deque>
#include <filesystem>
#include <istream>
#include <memory>
#include <optional>
#include <string>

#include "base/line_input.hpp"
#include "games/notation/form.hpp"

namespace jeux::record {

/// A file whose beginning can be looked at before its form is known, even if it is a pipe.
class FileInput final : public FormInput {
 public:
  /// `path` is empty unless other files may lie beside this one.
  explicit FileInput(std::unique_ptr<std::istream> stream, std::filesystem::path path = {});

  std::string_view signature() const { return bytes_.signature(); }
  /// A line that is still to be read, from 0. Nothing if the text does not go so far.
  std::optional<std::string_view> peek(std::size_t ahead);
  /// From here on, reading more than a game may hold throws an Error.
  void begin_game();

  bool read_line(std::string& line) override;
  void put_back(std::string line) override;
  std::uint64_t line_number() const override { return number_; }
  std::string read_bytes(std::size_t count) override;
  std::string read_companion(std::string_view name, std::size_t most_bytes) const override;

 private:
  /// Gives again the bytes that were read for the signature.
  class Rewound final : public std::streambuf {
   public:
    explicit Rewound(std::streambuf& source);
    std::string_view signature() const { return signature_; }

   private:
    int underflow() override;

    std::streambuf& source_;
    std::string signature_;
    std::string block_;
  };

  std::unique_ptr<std::istream> stream_;
  std::filesystem::path path_;
  Rewound bytes_;
  std::istream rewound_{&bytes_};
  LineInput lines_{rewound_};
  std::deque<std::string> ahead_;
  /// Why there is no line after those ahead.
  std::string fault_;
  std::uint64_t number_ = 0;
  std::optional<std::size_t> game_bytes_;
};

}  // namespace jeux::record
