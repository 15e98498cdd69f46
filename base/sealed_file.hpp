#pragma once

// The frame of the AI's binary files: a line "jeux KIND VERSION", lines of text, little-endian
// numbers, and a checksum of all that.

#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>

namespace jeux {

class SealedWriter {
 public:
  SealedWriter(std::string_view kind, int version);

  void line(std::string_view text);
  template <class T>
  void numbers(std::span<T> items) {
    bytes_.append(reinterpret_cast<const char*>(items.data()), items.size_bytes());
  }
  void pad_to(std::size_t multiple) { bytes_.append(-bytes_.size() % multiple, '\0'); }
  std::string finish() const;

 private:
  std::string bytes_;
};

inline constexpr std::size_t seal_size = 8;
/// For a file too large to copy: puts the checksum into the last bytes of one laid out in place.
void seal(std::span<char> bytes);

/// Whatever is wrong with the bytes is an Error that says so.
class SealedReader {
 public:
  enum class Checksum : std::uint8_t { Checked, Trusted };

  SealedReader(std::string_view bytes, std::string_view kind, int newest_version,
               Checksum checksum = Checksum::Checked);

  int version() const { return version_; }

  std::string line();
  template <class T>
  void numbers(std::span<T> items) {
    std::memcpy(static_cast<void*>(items.data()), take(items.size_bytes()).data(),
                items.size_bytes());
  }
  std::string_view take(std::size_t size);
  std::size_t remaining() const { return rest_.size(); }

 private:
  std::string_view rest_;
  int version_ = 0;
};

}  // namespace jeux
