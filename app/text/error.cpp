#include "text/error.h"

namespace jokenpo {

Error Error::fromCurrentException()
{
    const auto unexpected = [](const char *what) {
        qWarning("Unexpected exception: %s", what);
        return Error{QCoreApplication::translate("Error", "Jokenpo met an internal error (%1).")
                         .arg(QString::fromLocal8Bit(what))};
    };
    try {
        throw;
    } catch (const Error &error) {
        return error;
    } catch (const std::bad_alloc &) {
        return {QCoreApplication::translate("Error", "There is not enough memory for this.")};
    } catch (const std::exception &exception) {
        return unexpected(exception.what());
    } catch (...) {
        return unexpected("?");
    }
}

} // namespace jokenpo
