#pragma once

// Bytes as text: ICU's detector recognises the encoding, and iconv converts it.

#include <iconv.h>

#include <string>
#include <string_view>

namespace jeux {

/// iconv's name for the encoding that these bytes start in: UTF-8, UTF-16, or Latin-1 with the
/// letters and marks that Windows adds.
std::string encoding_of(std::string_view bytes);

class Decoder {
 public:
  explicit Decoder(const std::string& encoding);
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;
  ~Decoder() { iconv_close(converter_); }

  /// Reads as UTF-8, and moves past, all that comes before a malformed or unfinished character.
  std::string take(std::string_view& bytes);

 private:
  iconv_t converter_;
};

/// With U+FFFD for whatever is not UTF-8.
std::string well_formed(std::string_view text);

/// One line of bytes in UTF-8, less its byte-order mark. Each line is recognised by itself, since
/// a file's first accent may come anywhere, and files get joined. A malformed byte gives U+FFFD.
std::string decoded_line(std::string line);

}  // namespace jeux
