#include "src/ui/print/edition.hpp"

#include <fmt/format.h>

#include "base/spelling.hpp"
#include "games/notation/game_texts.hpp"
#include "src/ui/print/diagram.hpp"
#include "src/ui/print/pages.hpp"
#include "src/ui/render/cairo.hpp"
#include "src/ui/render/svg.hpp"

namespace jeux::ui::print {
namespace {

constexpr double pixels_in_a_millimetre = 8;

/// Only a PDF holds more than one page.
PrintedFile file_of(const Game& game, std::string_view suffix, Format format,
                    std::span<const render::Drawing> pages) {
  const std::string name = fmt::format("{}{}.{}", game.selection().name(), suffix,
                                       format_names[static_cast<std::size_t>(format)]);
  const render::Drawing& page = pages.front();
  if (format == Format::Svg) return {name, render::to_svg(page, game_title(game))};
  if (format == Format::Pdf) return {name, render::to_pdf(pages, game_title(game))};
  return {name, render::to_png(page, static_cast<int>(std::lround(pixels_in_a_millimetre *
                                                                  page.frame.size().x)))};
}

}  // namespace

Format format_named(std::string_view name) {
  return static_cast<Format>(read_choice("--format", name, format_names));
}

std::vector<PrintedFile> Edition::kit(const Game& game) const {
  if (format == Format::Png) return {file_of(game, "", format, Pages{portrait_of(game, theme)})};
  const Spread spread = at_playable_size(game.plan(), paper);
  const Kit needs = kit_of(game);
  const std::array parts{
      std::pair("-board", board_pages(game, spread, theme)),
      std::pair("-pieces", piece_pages(game, needs, paper, spread.piece_diameter(), theme)),
      std::pair("-rules", rule_pages(game, needs, paper, theme)),
      std::pair("-examples", example_pages(game, paper, theme))};
  if (format == Format::Pdf) {
    Pages all;
    for (const auto& [suffix, pages] : parts) all.insert(all.end(), pages.begin(), pages.end());
    return {file_of(game, "", format, all)};
  }
  std::vector<PrintedFile> all;
  for (const auto& [suffix, pages] : parts)
    std::ranges::move(files(game, suffix, pages), std::back_inserter(all));
  return all;
}

std::vector<PrintedFile> Edition::files(const Game& game, const std::string& suffix,
                                        const Pages& pages) const {
  if (format == Format::Pdf) return {file_of(game, suffix, format, pages)};
  std::vector<PrintedFile> all;
  for (std::size_t index = 0; index < pages.size(); ++index) {
    const std::string number = pages.size() == 1 ? "" : fmt::format("-{}", index + 1);
    all.push_back(file_of(game, suffix + number, format, {&pages[index], 1}));
  }
  return all;
}

PrintedFile Edition::single(const Game& game) const {
  if (format != Format::Svg) return kit(game).front();
  return file_of(game, "-board", format,
                 board_pages(game, on_one_sheet(game.plan(), paper), theme));
}

PrintedFile Edition::diagram(const Position& position) const {
  return file_of(position.game(), "-diagram", format, Pages{diagram_of(position, theme)});
}

}  // namespace jeux::ui::print
