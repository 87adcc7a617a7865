// The real program, with the measure named by $FORMCADE_MEASURE attached. bench.py runs it.
#include "forms/app/app.h"
#include "forms/bots/bots_window.h"
#include "forms/game_form/game_form.h"
#include "forms/scores/score_files.h"
#include "forms/scores/score_window.h"
#include "forms/widgets/documents.h"
#include "games/catalogue.h"
#include "games/core/replay/timeline.h"
#include "games/maze/maze_game.h"

#include <cstdio>
#include <fstream>
#include <thread>
#include <utility>
#include <wx/app.h>
#include <wx/choice.h>
#include <wx/modalhook.h>

using namespace std::chrono_literals;

namespace
{
using Clock = std::chrono::steady_clock;

double MsTakenBy(const std::function<void()>& work)
{
    const Clock::time_point began = Clock::now();
    work();
    return std::chrono::duration<double, std::milli>(Clock::now() - began).count();
}

double Percentile(std::vector<double> values, std::size_t percent)
{
    std::ranges::sort(values);
    return values.at((values.size() - 1) * percent / 100);
}

void Settle(Milliseconds time)
{
    for (const Clock::time_point end = Clock::now() + time; Clock::now() < end;
         std::this_thread::sleep_for(5ms))
        wxYield();
}

GameForm& FullScreenForm()
{
    auto& form = dynamic_cast<GameForm&>(*wxTheApp->GetTopWindow());
    form.ShowFullScreen(true, wxFULLSCREEN_NOBORDER | wxFULLSCREEN_NOCAPTION);
    Settle(700ms);
    return form;
}

/// A frame is the rules, the drawing and the painting of the field. GTK paints any changed controls with it.
void MeasureFrames(AppContext& /*context*/)
{
    GameForm& form = FullScreenForm();
    Controller& controller = form.GetController();
    const std::int64_t first = controller.GetDriver().GetReplay()->ticks / 3;
    std::vector<double> frames;
    for (controller.Seek(first); frames.size() < 500; std::this_thread::sleep_for(12ms))
    {
        if (controller.Clock().GetPhase() == Phase::Over)
            controller.Seek(first);
        frames.push_back(MsTakenBy([&] {
            form.Frames().RunFrame();
            form.Field().Update();
        }));
    }
    std::printf("median %.2f ms, 95th percentile %.2f ms\n", Percentile(frames, 50), Percentile(frames, 95));
}

/// Drags the Maze's circle in short strokes, and gives the time from each move to the end of the next paint.
std::vector<double> DelaysOfDrags(GameForm& form, Milliseconds betweenMoves)
{
    Controller& controller = form.GetController();
    const FinePoint start = controller.GetGame().As<maze::MazeGame>().Circle().centre;
    bool hasPainted = false;
    const auto notePaint = [&](wxPaintEvent& event) {
        hasPainted = true;
        event.Skip();
    };
    form.Field().Bind(wxEVT_PAINT, notePaint);
    std::vector<double> delays;
    std::vector<Clock::time_point> waiting;
    Clock::time_point due = Clock::now();
    for (int move = 0; move < 1000 || !waiting.empty(); wxYield())
    {
        if (std::exchange(hasPainted, false))
            for (const Clock::time_point given : std::exchange(waiting, {}))
                delays.push_back(std::chrono::duration<double, std::milli>(Clock::now() - given).count());
        if (move < 1000 && Clock::now() >= due)
        {
            waiting.push_back(Clock::now());
            due = Clock::now() + (++move % 20 == 0 ? 50ms : betweenMoves);
            controller.Give(maze::kDrag({start.x + move % 2 * kFinePerUnit, start.y}));
        }
    }
    form.Field().Unbind(wxEVT_PAINT, notePaint);
    return delays;
}

void MeasureInput(AppContext& /*context*/)
{
    GameForm& form = FullScreenForm();
    for (const Milliseconds betweenMoves : {8ms, 1ms})
    {
        const std::vector<double> delays = DelaysOfDrags(form, betweenMoves);
        std::printf("%d moves a second: median %.1f ms, 95th percentile %.1f ms. ",
                    static_cast<int>(1s / betweenMoves), Percentile(delays, 50), Percentile(delays, 95));
    }
}

double ResidentMiB()
{
    double size = 0;
    double resident = 0;
    std::ifstream("/proc/self/statm") >> size >> resident;
    return resident / 256;
}

void MeasureSoak(AppContext& /*context*/)
{
    auto& form = dynamic_cast<GameForm&>(*wxTheApp->GetTopWindow());
    Controller& controller = form.GetController();
    Milliseconds finished{};
    std::printf("MiB after each ten minutes:");
    for (Milliseconds next = 10min; next <= 60min;)
    {
        if (controller.GetDriver().IsFinished() || controller.Clock().Speed() == 1)
        {
            finished += controller.GetGame().Elapsed();
            form.GetController().Start(Demo{form.GetController().CurrentChoice()});
            controller.SetSpeed(400);
        }
        form.Frames().RunFrame();
        wxGetMousePosition();  // waits for the X server, or frames would pile up in front of it
        wxYield();
        if (finished + controller.GetGame().Elapsed() >= next)
        {
            std::printf(" %.1f", ResidentMiB());
            next += 10min;
        }
    }
}

/// The bots of the Maze, Tron and Echo finish in seconds, so there the time is spent going round in circles.
Run TenMinutesOf(const GameType& type)
{
    const std::map<std::string, std::vector<std::string>> fidgets{
        {"maze", {"left", "right"}},
        {"echo", {"wait", "undo"}},
        {"tron", {"up p2:up", "left p2:right", "down p2:down", "right p2:left"}}};
    Setup setup = MakeSetup(type, DefaultChoice(type), 1);
    if (type.id == "tron")
    {
        setup.options["rules"] = "classic";
        setup.tuning["stale_moves"] = 1000;
    }
    Run run(type, setup);
    const std::int64_t ticks = 10min / run.GetGame().TickLength();
    if (const auto fidget = fidgets.find(type.id); fidget != fidgets.end())
        for (std::size_t step = 0; std::cmp_less(step, ticks); ++step)
            run.Step(ParseCommands(fidget->second[step % fidget->second.size()], type.verbs));
    Session session(std::move(run), type.MakeBot(type.id == "cure" ? "idle" : "best"));
    while (!session.IsOver() && session.GetGame().Ticks() < ticks)
        session.Step();
    return session.GetRun();
}

void MeasureScores(AppContext& context)
{
    Settle(300ms);
    const GameType& maze = FindGame("maze");
    const ScoreQuery bestTen{maze.id, context.Scores().Tables(maze.id).front().id};
    std::vector<double> queries(201);
    std::ranges::generate(queries, [&] { return MsTakenBy([&] { context.Scores().List(bestTen); }); });

    const Run run = TenMinutesOf(FindGame("cure"));
    std::vector<double> saves(101);
    std::ranges::generate(saves, [&] {
        const NewScore score{
            maze.id, {{bestTen.table}, {9999, 9999}, {9999}}, PlayerName("saver"), ReplayText(run)};
        return MsTakenBy([&] { context.Scores().Save(score); });
    });
    std::printf("saving, with a replay of Cure: median %.1f ms, slowest %.1f ms; ", Percentile(saves, 50),
                Percentile(saves, 100));

    ScoreWindow* window = nullptr;
    const auto shown = [&](const std::function<void()>& change) {
        return MsTakenBy([&] {
            change();
            wxYield();
            window->Update();
        });
    };
    const double opening = shown([&] { window = &ScoreWindow::Present(context, {&maze}); });
    Settle(300ms);
    const double all = shown([&] { window->Browser().ShowAll(true); });
    double sorting = 0;
    for (std::size_t column = 0; column < window->Browser().List().GetSheet().ColumnCount(); ++column)
        sorting = std::max(sorting, shown([&] { window->Browser().List().SortBy(column); }));
    std::printf("best ten %.3f ms; opening %.0f ms; showing all %.0f ms; slowest sort %.0f ms\n",
                Percentile(queries, 50), opening, all, sorting);
}

/// Notes the longest gap between the beats of a timer. It agrees to any question, and closes each dialog that
/// does not close itself.
class Pulse : private wxTimer, private wxModalDialogHook
{
public:
    double LongestGapDuring(const std::function<void()>& work)
    {
        Register();
        m_last = Clock::now();
        m_longest = {};
        Start(5);
        work();
        Settle(200ms);
        Stop();
        Unregister();
        return std::chrono::duration<double, std::milli>(m_longest).count();
    }

private:
    void Notify() override
    {
        const Clock::time_point now = Clock::now();
        m_longest = std::max(m_longest, now - std::exchange(m_last, now));
    }

    int Enter(wxDialog* dialog) override
    {
        return dialog->GetTitle() == "Please Confirm" || dialog->GetTitle() == "Merge Report" ? wxID_OK
                                                                                              : wxID_NONE;
    }

    Clock::time_point m_last;
    Clock::duration m_longest{};
};

/// In Echo's form. The data folder holds the room slow.txt, and the folder "class".
void MeasureAnswering(AppContext& context)
{
    auto& form = dynamic_cast<GameForm&>(*wxTheApp->GetTopWindow());
    const std::filesystem::path folder = context.GetDatabase().Folder();
    Settle(700ms);
    const auto measure = [](const char* what, const std::function<void()>& work) {
        double gap = 0;
        const double whole = MsTakenBy([&] { gap = Pulse().LongestGapDuring(work); });
        std::printf("%s: %.1f s, with no answer for at most %.0f ms\n", what, whole / 1000, gap);
    };
    measure("generating a room of 32 x 32", [&] {
        form.GetController().Start(Choice{GeneratedLevel{{32, 32}}, {{"rooms", "varied"}}, 2});
    });
    measure("checking a hard room",
            [&] { AwaitLevel(&form, form.GetController().Type(), folder / "slow.txt"); });
    measure("merging 30 files", [&] { OfferToMerge(&form, context, folder / "class"); });
}

/// A whole run of the mouse that $FORMCADE_MOUSE starts. A frame is all that the window does for it: the
/// field, the list and the log.
void MeasureDrawing(AppContext& context)
{
    context.GetSettings().Set("bots.micromouse.program", wxString(wxGetenv("FORMCADE_MOUSE")).utf8_string());
    BotsWindow& window = BotsWindow::Present(context, AllForms(), &FindGame("maze"));
    window.ShowFullScreen(true, wxFULLSCREEN_NOBORDER | wxFULLSCREEN_NOCAPTION);
    Settle(700ms);
    dynamic_cast<wxChoice&>(*window.FindWindow("speed")).SetSelection(2);
    window.Restart();
    std::vector<double> frames;
    for (; window.Driver()->NeedsFrames(); std::this_thread::sleep_for(12ms))
        frames.push_back(MsTakenBy([&] {
            window.RunFrame();
            window.Update();
            window.FindWindow("field")->Update();
        }));
    std::printf("%zu moves in %zu frames: median %.2f ms, 95th percentile %.2f ms, slowest %.0f ms\n",
                window.Driver()->Shown(), frames.size(), Percentile(frames, 50), Percentile(frames, 95),
                Percentile(frames, 100));
}

void MeasureSeeking(AppContext& /*context*/)
{
    for (const GameType* type : AllGames())
    {
        const Run run = TenMinutesOf(*type);
        Timeline timeline(ReadReplay(ReplayText(run), AllGames()));
        Random random(1);
        std::vector<double> seeks(300);
        std::ranges::generate(seeks, [&] {
            return MsTakenBy([&] { timeline.Seek(random.Below(run.GetGame().Ticks() + 1)); });
        });
        std::printf("%s, %.1f minutes: slowest of 300 seeks %.2f ms\n", type->id.c_str(),
                    static_cast<double>(run.GetGame().Elapsed().count()) / 60'000, Percentile(seeks, 100));
    }
}
}

int main(int count, char** words)
{
    return RunFormcade(count, words, AllForms(), [](AppContext& context) {
        wxTheApp->CallAfter([&context] {
            const std::map<wxString, void (*)(AppContext&)> measures{
                {"frames", MeasureFrames},  {"input", MeasureInput},         {"soak", MeasureSoak},
                {"scores", MeasureScores},  {"answering", MeasureAnswering}, {"seek", MeasureSeeking},
                {"drawing", MeasureDrawing}};
            measures.at(wxGetenv("FORMCADE_MEASURE"))(context);
            std::fflush(stdout);
            std::_Exit(0);
        });
        return nullptr;
    });
}
