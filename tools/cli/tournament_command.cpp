#include "db/sheets/score_export.h"
#include "forms/files/text_files.h"
#include "games/core/replay/replay.h"
#include "games/core/support/files.h"
#include "games/core/support/text.h"
#include "games/tron/tron_type.h"
#include "tools/cli/bot_process.h"
#include "tools/cli/commands.h"
#include "tools/cli/tron_referee.h"

#include <iostream>

using namespace tron;

namespace
{
struct Standing
{
    Entrant entrant;
    std::int64_t won = 0;
    std::int64_t drawn = 0;
    std::int64_t lost = 0;
    std::int64_t forfeits = 0;
    std::int64_t rank = 0;

    /// In halves of a win.
    std::int64_t Points() const { return 2 * won + drawn; }
};

Entrant ReadEntrant(const std::string& typed)
{
    const std::map<std::string, Pilot> ours{
        {"champion", Pilot::Champion}, {"owl", Pilot::Owl},   {"fox", Pilot::Fox},   {"normal", Pilot::Fox},
        {"moth", Pilot::Moth},         {"wasp", Pilot::Wasp}, {"mole", Pilot::Mole}, {"easy", Pilot::Moth}};
    if (const auto known = ours.find(Lowercase(typed)); known != ours.end())
        return {PlayerName(known->first), known->second};

    const std::size_t equals = typed.find('=');
    if (equals == std::string::npos || equals == 0 || Trim(typed.substr(equals + 1)).empty())
        throw InputError(
            Message("--bot takes NAME=COMMAND, champion, normal or easy, not %s", Quoted(typed)));
    return {PlayerName(typed.substr(0, equals)), typed.substr(equals + 1)};
}

std::string OutcomeText(const Session& duel, const std::vector<std::string>& names)
{
    std::vector<std::string> parts;
    for (std::size_t rider = 0; rider < names.size(); ++rider)
        if (const std::optional<std::string>& reason = duel.Seats()[rider].forfeit)
            parts.push_back(names[rider] + " forfeits: it " + *reason);
    if (const std::optional<std::size_t> winner = WinnerOf(duel))
        parts.push_back(names.at(*winner) + " wins");
    return parts.empty() ? "a draw" : Join(parts, "; ");
}

class Tournament
{
public:
    explicit Tournament(const TournamentRequest& request) : m_request(request)
    {
        for (const std::string& typed : request.bots)
            Enter(ReadEntrant(typed));
        if (m_standings.size() < 2)
            throw InputError(Message("a tournament needs at least two bots"));

        for (const std::string& file : request.levelFiles)
            m_arenas.push_back(LoadPlayableLevel(TronType(), PathFromUtf8(file)));
        if (m_arenas.empty())
            m_arenas = TronType().ShippedLevels();

        std::error_code error;
        if (request.recordFolder)
            std::filesystem::create_directories(PathFromUtf8(*request.recordFolder), error);
        if (error)
            throw InputError(
                Message("cannot make the folder %s: %s", request.recordFolder.value(), error.message()));
    }

    /// A pair changes sides after each game, and arenas after every second.
    void Play()
    {
        for (std::size_t first = 0; first < m_standings.size(); ++first)
            for (std::size_t second = first + 1; second < m_standings.size(); ++second)
                for (std::size_t game = 0; game < Games(); ++game)
                    PlayGame({&m_standings[game % 2 == 0 ? first : second],
                              &m_standings[game % 2 == 0 ? second : first]},
                             m_arenas[game / 2 % m_arenas.size()], game);
    }

    Sheet Standings() const
    {
        std::vector<Standing> rows = m_standings;
        std::ranges::stable_sort(rows, std::greater(), &Standing::Points);
        for (Ranker ranker; Standing & row : rows)
            row.rank = ranker.Next({-row.Points()});

        Sheet sheet(Message("Tron tournament: a draw counts as half a win"), rows.size());
        sheet.AddColumn(
            Sheet::Figures(Verbatim("rank"), [rows](std::size_t index) { return rows[index].rank; }));
        sheet.AddColumn({Verbatim("name"),
                         [rows](std::size_t index) { return Verbatim(rows[index].entrant.name.Text()); }});
        for (const auto& [heading, count] : {std::pair("won", &Standing::won),
                                             {"drawn", &Standing::drawn},
                                             {"lost", &Standing::lost},
                                             {"forfeits", &Standing::forfeits}})
            sheet.AddColumn(Sheet::Figures(Verbatim(heading), [rows, member = count](std::size_t index) {
                return rows[index].*member;
            }));
        return sheet;
    }

private:
    std::size_t Games() const { return static_cast<std::size_t>(m_request.games); }
    std::string TotalText() const
    {
        return std::to_string(Games() * m_standings.size() * (m_standings.size() - 1) / 2);
    }

    void Enter(Entrant entrant)
    {
        for (const Standing& other : m_standings)
            if (other.entrant.name.Key() == entrant.name.Key())
                throw InputError(Message("two bots are called %s", Quoted(entrant.name.Text())));
        m_standings.push_back({std::move(entrant)});
    }

    void PlayGame(const std::array<Standing*, 2>& sides, const Level& arena, Seed seed)
    {
        const Session duel =
            Referee({&sides[0]->entrant, &sides[1]->entrant}, arena, seed, Milliseconds(m_request.ms));
        for (std::size_t rider = 0; rider < sides.size(); ++rider)
        {
            Standing& side = *sides[rider];
            side.forfeits += duel.Seats()[rider].forfeit ? 1 : 0;
            if (WinnerOf(duel) == rider)
                ++side.won;
            else
                ++(WinnerOf(duel) || duel.Seats()[rider].forfeit ? side.lost : side.drawn);
        }

        ++m_played;
        const std::vector<std::string> names{sides[0]->entrant.name.Text(), sides[1]->entrant.name.Text()};
        const std::string outcome = OutcomeText(duel, names);
        std::cerr << "[" << m_played << "/" << TotalText() << "] " << Join(names, " v ") << " in "
                  << Quoted(arena.name) << ": " << outcome << '\n';
        Record(duel, {names, duel.GetGame().IsOver() ? "" : outcome});
    }

    void Record(const Session& duel, const Credits& credits) const
    {
        if (!m_request.recordFolder)
            return;
        std::string number = std::to_string(m_played);
        number.insert(0, TotalText().size() - number.size(), '0');
        const std::string name =
            FileStem(number + " " + Join(credits.players, " v ")) + "." + kReplayExtension;
        WriteFile(PathFromUtf8(*m_request.recordFolder) / PathFromUtf8(name),
                  ReplayText(duel.GetRun(), credits));
    }

    const TournamentRequest& m_request;
    std::vector<Standing> m_standings;
    std::vector<Level> m_arenas;
    std::size_t m_played = 0;
};
}

int TournamentCommand(const GameType& type, const TournamentRequest& request)
{
    if (&type != &TronType())
        throw InputError(Message("only tron has tournaments"));
    Tournament tournament(request);
    NoteStopSignals();
    tournament.Play();

    const Sheet standings = tournament.Standings();
    const std::string& format = request.output.format;
    request.output.Write(format == "json"  ? SheetJson(standings)
                         : format == "csv" ? SheetCsv(standings)
                                           : PlainTable(standings));
    return 0;
}
