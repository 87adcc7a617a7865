#include "forms/programs/complaint.h"
#include "forms/programs/transcript.h"
#include "tests/support/support.h"

BOOST_AUTO_TEST_SUITE(transcript)

BOOST_AUTO_TEST_CASE(a_flood_leaves_its_beginning_and_its_end)
{
    Transcript log(100, 100);
    for (int line = 1; line <= 100'000; ++line)
        log.Add(Voice::Printed, std::to_string(line));
    const std::string text = log.Text();
    BOOST_TEST(
        (text.starts_with("| 1\n| 2\n") && text.ends_with("| 99999\n| 100000\n") && text.size() < 400));
    const std::int64_t kept = std::ranges::count(text, '|');
    BOOST_TEST(Contains(text, "! " + std::to_string(100'000 - kept) + " lines are left out here\n"));
}

BOOST_AUTO_TEST_CASE(any_bytes_become_plain_text)
{
    Transcript log(100, 100);
    log.Add(Voice::Answered, std::string("a\0\x1B[2J\xFFé\r", 10));
    BOOST_TEST(log.Text() == "< a[2J\uFFFDé\n");
}

BOOST_AUTO_TEST_CASE(a_complaint_names_the_line_in_the_programs_own_file)
{
    BOOST_TEST(ComplaintIn("") == "");
    BOOST_TEST(ComplaintIn("one\r\ntwo\r\n") == "two");
    BOOST_TEST(
        ComplaintIn(
            "Traceback (most recent call last):\n  File \"C:\\a\\anna.py\", line 40, in <module>\n"
            "  File \"C:\\a\\anna.py\", line 12, in choose\n  File \"C:\\random.py\", line 9, in choice\n"
            "IndexError: empty\n") == "line 12: IndexError: empty");
    BOOST_TEST(ComplaintIn("  File \"/anna.py\", line 3\n    if x\n        ^\nSyntaxError: expected ':'\n") ==
               "line 3: SyntaxError: expected ':'");
    BOOST_TEST(
        ComplaintIn("Timeout (0:00:00.9)!\nThread 0x7f (most recent call first):\n  File \"/random.py\", "
                    "line 9 in choice\n"
                    "  File \"/anna.py\", line 12 in choose\n  File \"/anna.py\", line 40 in <module>\n") ==
        "it was busy at line 12");
}

BOOST_AUTO_TEST_SUITE_END()
