#include "base/translation.hpp"

#include <atomic>
#include <cstring>

namespace jeux {

/// The output of msgfmt, which the build embeds.
std::string_view french_catalogue();

namespace {

std::atomic<Language> current_language{Language::English};

std::uint32_t catalogue_word(std::size_t offset) {
  std::uint32_t word = 0;
  std::memcpy(&word, french_catalogue().data() + offset, sizeof word);
  return word;
}

// A .mo file gives, at fixed offsets, its size and two tables of (length, offset) pairs.
constexpr std::size_t size_field = 8;
constexpr std::size_t originals_field = 12;
constexpr std::size_t translations_field = 16;

std::string_view catalogue_string(std::size_t table_field, std::size_t index) {
  const std::size_t entry = catalogue_word(table_field) + index * 8;
  return french_catalogue().substr(catalogue_word(entry + 4), catalogue_word(entry));
}

/// The forms of a message are separated by NUL.
std::string_view singular_form(std::string_view forms) {
  return forms.substr(0, forms.find('\0'));
}

std::string_view french_forms(std::string_view english) {
  std::size_t low = 0;
  std::size_t high = english.empty() ? 0 : catalogue_word(size_field);
  while (low < high) {
    const std::size_t middle = (low + high) / 2;
    const std::string_view original = singular_form(catalogue_string(originals_field, middle));
    if (original == english) return catalogue_string(translations_field, middle);
    if (original < english) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return {};
}

}  // namespace

void set_language(Language language) {
  current_language = language;
}

Language language() {
  return current_language;
}

std::string_view translate(std::string_view english, Language into) {
  const std::string_view forms = into == Language::French ? french_forms(english) : "";
  return forms.empty() ? english : singular_form(forms);
}

std::string_view translate_plural(std::string_view one, std::string_view many, std::int64_t count) {
  const std::string_view forms = language() == Language::French ? french_forms(one) : "";
  if (forms.empty()) return count == 1 ? one : many;
  // French counts zero as singular.
  return count <= 1 ? singular_form(forms) : forms.substr(forms.find('\0') + 1);
}

}  // namespace jeux
