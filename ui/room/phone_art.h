#pragma once

#include "room/phone_page.h"

namespace jokenpo {

/// The hands and the Mind Reader's faces as pictures, and both themes as a style sheet.
PhoneFiles drawPhoneArt();

} // namespace jokenpo
