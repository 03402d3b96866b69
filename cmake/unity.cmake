# Most of a full build goes on parsing the same headers, so each module is compiled as one unit.
# CMake's own UNITY_BUILD writes absolute paths into a folder that differs from build to build,
# which keeps ccache from sharing objects between a plain build, pip's and a subproject's.

option(KNIGHTGRAPH_UNITY "Compile each module as one unit" ON)

# Call it once the target has its sources and they have their properties. A source that has
# options of its own, or SKIP_UNITY_BUILD_INCLUSION, stays apart.
function(knightgraph_join_sources target)
  if(NOT KNIGHTGRAPH_UNITY)
    return()
  endif()
  get_target_property(sources ${target} SOURCES)
  set(units)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source)
    get_source_file_property(options ${source} COMPILE_OPTIONS)
    get_source_file_property(definitions ${source} COMPILE_DEFINITIONS)
    get_source_file_property(skip ${source} SKIP_UNITY_BUILD_INCLUSION)
    if(options OR definitions OR skip)
      continue()
    endif()
    set_source_files_properties(${source} PROPERTIES HEADER_FILE_ONLY ON)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    cmake_path(GET source PARENT_PATH folder)
    string(REGEX MATCH "^(src/input/graph|(src/app|[^/]+)/[^/]+)" module ${folder}/_)
    string(MAKE_C_IDENTIFIER ${module} unit)
    list(APPEND units ${unit})
    string(APPEND text_of_${unit} "#include \"${source}\"\n")
  endforeach()
  list(REMOVE_DUPLICATES units)
  foreach(unit IN LISTS units)
    set(path ${CMAKE_BINARY_DIR}/knightgraph-units/${unit}.cpp)
    file(CONFIGURE OUTPUT ${path} CONTENT "${text_of_${unit}}")
    target_sources(${target} PRIVATE ${path})
    # No time is spent in these, and a lighter optimiser shortens the build.
    if(unit MATCHES "^(src_(app_cli|app_requests|server|report)|analysis_(catalogue|report|survey)|exporters_(page|plot))")
      set_source_files_properties(${path} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
    endif()
  endforeach()
endfunction()
