#include "src/server/tables/secret_code.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

#include "base/spelling.hpp"

namespace jeux::server::tables {
namespace {

/// Crockford's base 32.
constexpr std::string_view code_digits = "0123456789abcdefghjkmnpqrstvwxyz";
constexpr std::size_t code_length = 16;

}  // namespace

std::string fresh_code() {
  std::array<unsigned char, code_length> bytes{};
  if (getentropy(bytes.data(), bytes.size()) != 0) {
    throw std::system_error(errno, std::generic_category(), "getentropy");
  }
  std::string digits;
  for (const unsigned char byte : bytes) digits += code_digits[byte % code_digits.size()];
  return *read_code(digits);
}

std::optional<std::string> read_code(std::string_view typed) {
  const std::string digits = fold(typed);
  if (digits.size() != code_length) return std::nullopt;
  std::string code;
  for (char digit : digits) {
    if (digit == 'o') digit = '0';
    if (digit == 'i' || digit == 'l') digit = '1';
    if (code_digits.find(digit) == std::string_view::npos) return std::nullopt;
    if (code.size() % 5 == 4) code += '-';
    code += digit;
  }
  return code;
}

}  // namespace jeux::server::tables
