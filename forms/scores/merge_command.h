// Merging from a window, with its progress and its report.
#pragma once

#include "db/exchange/merge.h"
#include "forms/widgets/app_context.h"

struct MergeStyle
{
    wxString title;
    bool offersCorrections = true;  ///< Not in a folder that pupils write to.
    /// The report's lines. It is called on another thread.
    std::function<std::vector<Message>(const std::vector<MergeReport>&)> describe;
};

void MergeAndReport(wxWindow* parent, AppContext& context, const std::vector<std::filesystem::path>& paths,
                    const MergeStyle& style);
