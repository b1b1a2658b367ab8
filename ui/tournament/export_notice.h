#pragma once

#include "ui/widgets/notice.h"

namespace jokenpo {

class GradeExport;
class TournamentModel;

/// Says where the kit or the grades went, and leads on to Moodle's worksheet.
class ExportNotice : public Notice
{
    Q_OBJECT

public:
    ExportNotice(GradeExport &exports, const TournamentModel &tournament, QWidget *parent);
};

} // namespace jokenpo
