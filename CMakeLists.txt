cmake_minimum_required(VERSION 3.22)
project(
  knightgraph
  VERSION 1.0.0
  DESCRIPTION "Exact analysis of the knight's graph and its relatives"
  LANGUAGES CXX)

option(KNIGHTGRAPH_ANALYSIS_ONLY "Build only knightgraph::analysis, which needs no Graphviz" OFF)
option(KNIGHTGRAPH_FUZZ "Build the fuzzer; needs Clang and a sanitizer" OFF)
option(KNIGHTGRAPH_SELF_CONTAINED "Link the plugins of Graphviz in, for scripts/wheel" OFF)
option(KNIGHTGRAPH_PYTHON "Build the Python extension" OFF)

include(GNUInstallDirs)
include(cmake/compiler.cmake)
include(cmake/dependencies.cmake)
include(cmake/embed.cmake)
include(cmake/unity.cmake)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     src/*.cpp analysis/*.cpp exporters/*.cpp)
list(FILTER library_sources EXCLUDE REGEX "^src/app/")
# Graph files, pictures and pages rest on Graphviz; knightgraph::analysis is all the rest.
set(graphviz_folders "^(src/(input/graph|report|server)|exporters/(graph|matrix|page|picture|registry))/")
set(analysis_sources ${library_sources})
set(other_sources ${library_sources})
list(FILTER analysis_sources EXCLUDE REGEX ${graphviz_folders})
list(FILTER other_sources INCLUDE REGEX ${graphviz_folders})

set_source_files_properties(
  src/core/version.cpp PROPERTIES COMPILE_DEFINITIONS KNIGHTGRAPH_VERSION="${PROJECT_VERSION}")
# The headers of nauty and Graphviz define short macros, which must not reach other files.
set_source_files_properties(analysis/symmetry/automorphisms_nauty.cpp exporters/picture/dot/graphviz.cpp
                            src/input/graph/dot.cpp analysis/spectra/kernels/dense.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# The simplex loops are vectorised, but never fused: every processor must take the same pivots.
set_source_files_properties(
  analysis/set_cover/branch_and_bound/tableau.cpp PROPERTIES COMPILE_OPTIONS "-fopenmp-simd;-fno-trapping-math;-ffp-contract=off")
if(KNIGHTGRAPH_FUZZ)
  # Only the parsers report their coverage: in the solvers it would slow the tests for nothing.
  set(parser_sources ${library_sources})
  list(FILTER parser_sources INCLUDE REGEX "^src/(board|input)/|/(text|utf8|journal)\\.cpp$")
  set_source_files_properties(${parser_sources} PROPERTIES COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
endif()

# Makes knightgraph::<name>, which links the libraries that follow.
function(knightgraph_add_library target name sources)
  add_library(${target} ${sources})
  add_library(knightgraph::${name} ALIAS ${target})
  knightgraph_configure_target(${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} VERSION ${PROJECT_VERSION}
                                             SOVERSION ${PROJECT_VERSION_MAJOR})
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                              $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_link_libraries(${target} PUBLIC Boost::headers Eigen3::Eigen)
  target_link_libraries(${target} PRIVATE Threads::Threads ${ARGN}
                                          $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
  knightgraph_join_sources(${target})
endfunction()

set(analysis_libraries ZLIB::ZLIB fmt::fmt knightgraph::cadical knightgraph::nauty)
set(all_libraries ${analysis_libraries} knightgraph::graphviz knightgraph::expat)

knightgraph_add_library(knightgraph_analysis analysis "${analysis_sources}" ${analysis_libraries})
if(KNIGHTGRAPH_ANALYSIS_ONLY)
  include(cmake/install.cmake)
  return()
endif()

# The whole library holds the same objects, so that -lknightgraph is enough.
knightgraph_add_library(knightgraph knightgraph "${other_sources}" ${all_libraries})
target_sources(knightgraph PRIVATE $<TARGET_OBJECTS:knightgraph_analysis>)
add_dependencies(knightgraph knightgraph_analysis)
if(KNIGHTGRAPH_SELF_CONTAINED)
  set_source_files_properties(exporters/picture/dot/graphviz.cpp
                              PROPERTIES COMPILE_DEFINITIONS KNIGHTGRAPH_SELF_CONTAINED)
  foreach(name gvplugin_core gvplugin_dot_layout gvplugin_neato_layout gvplugin_pango fontconfig)
    find_library(KNIGHTGRAPH_${name}_LIBRARY ${name} PATH_SUFFIXES graphviz REQUIRED)
    target_link_libraries(knightgraph PRIVATE ${KNIGHTGRAPH_${name}_LIBRARY})
  endforeach()
  target_link_libraries(knightgraph PRIVATE ${CMAKE_DL_LIBS})
  set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
endif()
file(GLOB page_assets CONFIGURE_DEPENDS exporters/page/assets/*)
knightgraph_embed_files(knightgraph ${page_assets})

# The rules for options, which the program and the Python package share.
file(GLOB request_sources CONFIGURE_DEPENDS src/app/requests/*.cpp)
add_library(knightgraph_requests OBJECT ${request_sources})
knightgraph_configure_target(knightgraph_requests)
knightgraph_join_sources(knightgraph_requests)
target_link_libraries(knightgraph_requests PUBLIC knightgraph fmt::fmt)

file(GLOB_RECURSE program_sources CONFIGURE_DEPENDS src/app/cli/*.cpp)
add_executable(knightgraph_program ${program_sources})
knightgraph_configure_target(knightgraph_program)
knightgraph_join_sources(knightgraph_program)
set_target_properties(knightgraph_program PROPERTIES OUTPUT_NAME knightgraph)
target_link_libraries(knightgraph_program PRIVATE knightgraph_requests CLI11::CLI11)

if(KNIGHTGRAPH_PYTHON)
  add_subdirectory(src/app/python)
endif()
if(NOT SKBUILD)
  include(cmake/install.cmake)
endif()

if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_TESTING "Build the tests" ON)
  if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
  endif()
endif()
