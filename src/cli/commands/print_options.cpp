#include "src/cli/commands/print_options.hpp"

#include <cerrno>
#include <cstring>
#include <fstream>

#include "base/error.hpp"
#include "base/translation.hpp"

namespace jeux::cli::commands {

ui::print::Edition chosen_edition(const parser::Arguments& arguments, const char* usual_format) {
  const ui::print::Format format =
      ui::print::format_named(arguments.text("format").value_or(usual_format));
  // Pages are for any printer, and a picture is for a screen.
  const ui::render::Theme& usual =
      format == ui::print::Format::Png ? ui::render::themes().front() : ui::render::paper_theme();
  const auto theme = arguments.text("theme");
  return {format, ui::print::Paper::named(arguments.text("paper").value_or("a4")),
          theme ? ui::render::find_theme(*theme) : usual};
}

void make_folder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) {
    throw Error(tr("cannot write {}: {}", printable(folder.string(), 200), error.message()));
  }
}

void write_printed(const std::filesystem::path& folder, const ui::print::PrintedFile& printed) {
  make_folder(folder);
  const std::string path = folder / printed.name;
  std::ofstream file(path, std::ios::binary);
  file << printed.bytes;
  file.close();
  if (!file) throw Error(tr("cannot write {}: {}", printable(path, 200), std::strerror(errno)));
  fmt::print("{}\n", path);
}

}  // namespace jeux::cli::commands
