#include "base/encoding.hpp"

#include <unicode/ucsdet.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>
#include <span>

#include "base/descriptor.hpp"
#include "base/shared_library.hpp"
#include "base/spelling.hpp"

namespace jeux {
namespace {

/// All that the detector reads to tell UTF-16, and ample for UTF-8.
constexpr std::size_t sample_bytes = 30;

bool is_ascii_text(char byte) {
  return byte != 0 && static_cast<unsigned char>(byte) < 0x80;
}

struct Icu {
  SharedLibrary library{"libicui18n.so." U_ICU_VERSION_SHORT};
  decltype(&ucsdet_open) open = JEUX_FUNCTION(library, ucsdet_open);
  decltype(&ucsdet_close) close = JEUX_FUNCTION(library, ucsdet_close);
  decltype(&ucsdet_setText) set_text = JEUX_FUNCTION(library, ucsdet_setText);
  decltype(&ucsdet_detectAll) detect = JEUX_FUNCTION(library, ucsdet_detectAll);
  decltype(&ucsdet_getName) name = JEUX_FUNCTION(library, ucsdet_getName);
  decltype(&ucsdet_getConfidence) confidence = JEUX_FUNCTION(library, ucsdet_getConfidence);
};

}  // namespace

std::string encoding_of(std::string_view bytes) {
  bytes = bytes.substr(0, sample_bytes);
  if (std::ranges::all_of(bytes, is_ascii_text)) return "UTF-8";
  static const Icu icu;
  UErrorCode status = U_ZERO_ERROR;
  const std::unique_ptr<UCharsetDetector, decltype(icu.close)> detector(icu.open(&status),
                                                                        icu.close);
  icu.set_text(detector.get(), bytes.data(), static_cast<int>(bytes.size()), &status);
  int count = 0;
  const UCharsetMatch** matches = icu.detect(detector.get(), &count, &status);
  // It tells the other encodings apart by the language, which a record does not have: its first
  // choice for "1. f5 {é}" in Latin-1 is Russian. So only its word on Unicode is taken.
  constexpr int without_evidence = 15;
  for (const UCharsetMatch* match : std::span(matches, count)) {
    std::string name = icu.name(match, &status);
    const bool unicode = name == "UTF-8" || name.starts_with("UTF-16");
    if (unicode && icu.confidence(match, &status) > without_evidence) return name;
  }
  return "WINDOWS-1252";
}

Decoder::Decoder(const std::string& encoding) : converter_(iconv_open("UTF-8", encoding.c_str())) {
  if (reinterpret_cast<std::intptr_t>(converter_) == -1) throw_errno();
}

std::string Decoder::take(std::string_view& bytes) {
  std::string text;
  char* next = const_cast<char*>(bytes.data());
  std::size_t left = bytes.size();
  for (bool more = true; more;) {
    std::array<char, 1024> piece{};
    char* end = piece.data();
    std::size_t room = piece.size();
    more = iconv(converter_, &next, &left, &end, &room) != 0 && errno == E2BIG;
    text.append(piece.data(), end);
  }
  bytes = {next, left};
  return text;
}

std::string well_formed(std::string_view text) {
  std::string utf8;
  while (!text.empty()) utf8 += to_utf8(next_character(text));
  return utf8;
}

std::string decoded_line(std::string line) {
  const auto accent = std::ranges::find_if_not(line, is_ascii_text);
  if (accent == line.end()) return line;
  // Without the line's end, a last letter in Latin-1 would pass for UTF-8 that is cut short.
  Decoder decoder(encoding_of(line.substr(accent - line.begin(), sample_bytes) + "\n"));
  std::string_view bytes = line;
  std::string text = decoder.take(bytes);
  while (!bytes.empty()) {
    bytes.remove_prefix(1);
    text += "\ufffd" + decoder.take(bytes);
  }
  constexpr std::string_view mark = "\ufeff";
  // glibc lets through the numbers beyond U+10FFFF, which are no characters.
  return well_formed(text.starts_with(mark) ? text.substr(mark.size()) : text);
}

}  // namespace jeux
