#include "forms/scores/score_files.h"

#include "forms/drawing/printing.h"
#include "forms/widgets/messages.h"
#include "forms/widgets/wx_text.h"
#include "games/core/replay/timeline.h"
#include "games/core/support/files.h"

wxMenu* NewSheetFileMenu()
{
    auto* file = new wxMenu;
    AppendPrintItems(*file);
    file->AppendSeparator();
    file->Append(kExportId, _("&Export to CSV..."));
    return file;
}

bool AskAndExportCsv(wxWindow* parent, const std::string& subject,
                     const std::function<std::string(const CsvStyle&)>& csv)
{
    const auto file =
        AskFileToSave(parent, _("Export to CSV"), {_("CSV files"), {"csv"}}, ToWx(FileStem(subject)));
    return file && WithRetry(parent, _("The scores have not been exported."), [&] {
               WriteFile(*file, csv({ListSeparator(), PlayersLanguage().DecimalMark()}));
           });
}

std::string ReplayOfRow(AppContext& context, const ScoreRow& row)
{
    const std::optional<std::string> text = context.Scores().ReplayOf(row.id);
    if (!text)
        throw InputError(Message("that score has no replay"));
    const Replay replay = ReadReplay(*text, context.Games());
    if (!replay.credits.players.empty())
        return *text;
    return WithPlayers(*text, {{PlayBack(replay).GetGame().Earned().value_or(Result()).player, row.name}});
}
