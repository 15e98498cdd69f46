#include "src/record/reader.hpp"

#include <utility>

#include "base/error.hpp"
#include "base/translation.hpp"
#include "src/record/forms.hpp"
#include "src/record/text_reader.hpp"

namespace jeux::record {

class RecordReader::File {
 public:
  File(std::unique_ptr<std::istream> stream, std::string_view name, std::filesystem::path path,
       ReadOptions options)
      : input_(std::move(stream), std::move(path)),
        source_{printable(name, 200), std::move(options)},
        form_(open_form(input_)),
        text_(input_, source_) {}

  std::optional<ReadGame> next() {
    std::optional<ReadGame> game = form_ ? next_of_form() : text_.next();
    if (game || source_.games > 0) return game;
    return ReadGame{
        .number = ++source_.games,
        .error = source_.options.game || form_
                     ? tr("{}: no game is found", source_.name)
                     : tr("{}: no game is found; a list of moves needs --game", source_.name)};
  }

 private:
  std::optional<ReadGame> next_of_form() {
    if (!ahead_) ahead_ = transcribe();
    if (!is_game(ahead_)) return std::nullopt;
    GameDraft draft(source_);
    draft.add(*ahead_);
    ahead_ = transcribe();
    if (ahead_ && !is_game(ahead_)) draft.warn(ahead_->warnings);
    return draft.finish();
  }

  static bool is_game(const std::optional<Transcript>& transcript) {
    return transcript && !(transcript->tags.empty() && transcript->fault.text.empty());
  }

  std::optional<Transcript> transcribe() {
    if (abandoned_) return std::nullopt;
    try {
      input_.begin_game();
      return form_->next();
    } catch (const Error& error) {
      abandoned_ = true;
      return Transcript{.fault = {input_.line_number(), error.what()}};
    }
  }

  FileInput input_;
  Source source_;
  /// Null if the file is read as text.
  std::unique_ptr<FormReader> form_;
  TextReader text_;
  std::optional<Transcript> ahead_;
  bool abandoned_ = false;
};

RecordReader::RecordReader(const std::string& path, ReadOptions options)
    : file_(std::make_unique<File>(open_input(path), path, path == "-" ? "" : path,
                                   std::move(options))) {}

RecordReader::RecordReader(std::unique_ptr<std::istream> stream, std::string_view name,
                           ReadOptions options)
    : file_(std::make_unique<File>(std::move(stream), name, "", std::move(options))) {}

RecordReader::~RecordReader() = default;

std::optional<ReadGame> RecordReader::next() {
  return file_->next();
}

}  // namespace jeux::record
