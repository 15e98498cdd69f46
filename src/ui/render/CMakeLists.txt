jeux_module(USES games/guide src/learn/lessons src/session)

# Only cairo's headers are needed here: the library is loaded when a picture is first asked for.
option(JEUX_CAIRO "Paint pixels, PNG and PDF with cairo, if it is found" ON)
if(JEUX_CAIRO)
  pkg_check_modules(cairo QUIET cairo-pdf)
endif()
if(JEUX_CAIRO AND cairo_FOUND)
  target_include_directories(${module} SYSTEM PRIVATE ${cairo_INCLUDE_DIRS})
  target_compile_definitions(${module} PRIVATE JEUX_CAIRO)
else()
  message(STATUS "Without cairo: no pixels, PNG or PDF")
endif()
