#include "src/record/forms.hpp"

#include <algorithm>
#include <vector>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"
#include "games/catalogue.hpp"
#include "games/notation/foreign.hpp"
#include "src/record/scanner.hpp"

namespace jeux::record {
namespace {

/// How much may stand above the first game, as a title or as the headers of a mail.
constexpr std::size_t most_preface_lines = 100;
constexpr std::size_t most_preface_bytes = std::size_t{64} << 10U;

/// The reader of a form that is known and not read.
class Refuser final : public FormReader {
 public:
  explicit Refuser(std::string cause) : cause_(std::move(cause)) {}
  std::optional<Transcript> next() override { throw Error(cause_); }

 private:
  std::string cause_;
};

FileForm ludii_form() {
  return {[](std::string_view line) {
            return line == "START GAME OPTIONS" || line.starts_with("RNG internal state=") ||
                   (line.starts_with("game=") && line.ends_with(".lud"));
          },
          [](FormInput& /*input*/) -> std::unique_ptr<FormReader> {
            return std::make_unique<Refuser>(tr("this is a Ludii trial, which is not read"));
          }};
}

/// Zip, gzip, bzip2, xz or zstd, in which bases of games are published.
FileForm archive_form() {
  return {[](std::string_view bytes) {
            return bytes.starts_with("PK\3\4") || bytes.starts_with("\x1f\x8b") ||
                   bytes.starts_with("BZh91AY") || bytes.starts_with("\3757zXZ") ||
                   bytes.starts_with("(\xb5/\xfd");
          },
          [](FormInput& /*input*/) -> std::unique_ptr<FormReader> {
            return std::make_unique<Refuser>(tr("this file is compressed; unpack it first"));
          },
          true};
}

const std::vector<FileForm>& known_forms() {
  static const std::vector<FileForm> forms = [] {
    std::vector<FileForm> all{result_form(), ludii_form(), archive_form()};
    for (const Entry& entry : catalogue()) {
      if (!entry.foreign) continue;
      all.insert(all.end(), entry.foreign->forms.begin(), entry.foreign->forms.end());
    }
    return all;
  }();
  return forms;
}

const FileForm* form_of(std::string_view sample, bool binary) {
  const auto found = std::ranges::find_if(known_forms(), [&](const FileForm& form) {
    return form.binary == binary && form.recognises(sample);
  });
  return found == known_forms().end() ? nullptr : &*found;
}

}  // namespace

std::unique_ptr<FormReader> open_form(FileInput& input) {
  const FileForm* form = form_of(input.signature(), true);
  std::size_t bytes = 0;
  for (std::size_t ahead = 0; !form && ahead < most_preface_lines; ++ahead) {
    const std::optional<std::string_view> line = input.peek(ahead);
    if (!line) break;
    form = form_of(trimmed(*line), false);
    bytes += line->size();
    if (bytes > most_preface_bytes || is_tag_line(trimmed(*line))) break;
  }
  return form ? form->open(input) : nullptr;
}

}  // namespace jeux::record
