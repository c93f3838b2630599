-- Prints how far down each ray of drops.lua meets solids.lua, and the user data of what it meets.
function love.errorhandler(message)
  io.stderr:write(message, "\n")
  os.exit(1)
end

function love.load()
  local world = love.physics.newWorld()
  require("solids").add(world)
  for _, x in ipairs(require("drops")) do
    local height, data
    world:rayCast(x, 0, x, 200, function(fixture, _, y, _, _, share)
      height, data = y, fixture:getUserData()
      return share
    end)
    print(math.floor(height + 0.5), data)
  end
  love.event.quit()
end
