include(FetchContent)
FetchContent_Declare(GTest
  GIT_REPOSITORY https://github.com/google/googletest.git GIT_TAG v1.17.0 FIND_PACKAGE_ARGS)
FetchContent_MakeAvailable(GTest)
include(GoogleTest)

file(GLOB_RECURSE tests CONFIGURE_DEPENDS core/*.cc)
add_executable(core_tests ${tests})
target_include_directories(core_tests PRIVATE .)
target_link_libraries(core_tests core GTest::gtest_main)
gtest_discover_tests(core_tests NO_PRETTY_VALUES)

if(MUMOORE_SANITIZE)
  file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.cc)
  foreach(source ${fuzzers})
    get_filename_component(name ${source} NAME_WE)
    add_executable(fuzz_${name} ${source})
    target_include_directories(fuzz_${name} PRIVATE .)
    target_link_libraries(fuzz_${name} core)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    add_test(NAME fuzz_${name} COMMAND
      fuzz_${name} -seed=1 -runs=40000 -max_len=256 -dict=${CMAKE_CURRENT_SOURCE_DIR}/fuzz/tokens.dict)
  endforeach()
endif()
