using System.Linq;
using Throng.Manifest;
using UnityEngine;

namespace Throng
{
    /// <summary>Poses an instance of a character's model as one row of a crowd.</summary>
    class AgentView
    {
        readonly GameObject model;
        readonly Character character;
        readonly Transform[] joints;
        readonly JointPose[] pose;
        int serial = -1;

        public AgentView(GameObject model, Character character)
        {
            this.model = model;
            this.character = character;
            foreach (Animator animator in model.GetComponentsInChildren<Animator>())
            {
                animator.enabled = false;
            }
            Transform[] all = model.GetComponentsInChildren<Transform>();
            // The model's own object, which comes first, is no joint whatever its name.
            joints = character.joints.Select(name => all.Skip(1).First(each => each.name == name)).ToArray();
            pose = new JointPose[joints.Length];
        }

        public void Show(Crowd crowd, int row, Agent agent)
        {
            model.SetActive(agent.Present);
            if (!agent.Present)
            {
                return;
            }
            if (agent.Serial != serial)
            {
                serial = agent.Serial;
                PickParts(crowd, row);
            }
            model.transform.localPosition = ThrongCrowd.ToUnity(agent.Position);
            model.transform.localRotation = Quaternion.Euler(0, -agent.Heading * Mathf.Rad2Deg, 0);
            model.transform.localScale = Vector3.one * agent.Scale;
            crowd.GetPose(row, PoseSpace.Local, pose);
            for (int joint = 0; joint < joints.Length; ++joint)
            {
                Value turn = pose[joint].Rotation;
                joints[joint].localPosition = ThrongCrowd.ToUnity(pose[joint].Position) / agent.Scale;
                joints[joint].localRotation = new Quaternion(turn.X, -turn.Y, -turn.Z, turn.W);
            }
        }

        void PickParts(Crowd crowd, int row)
        {
            foreach (Renderer part in model.GetComponentsInChildren<Renderer>())
            {
                int mesh = System.Array.IndexOf(character.mesh_parts, part.name);
                part.enabled = mesh < 0 || crowd.ShowsMesh(row, mesh);
            }
        }
    }
}
