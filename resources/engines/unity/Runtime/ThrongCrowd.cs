using System;
using System.Collections.Generic;
using Throng.Manifest;
using UnityEngine;

namespace Throng
{
    /// <summary>Runs the bundle, and shows its agents and props as children of this object.</summary>
    public class ThrongCrowd : MonoBehaviour
    {
        // A slow frame must not make the next one slower still.
        const int MostTicksInAFrame = 4;

        public TextAsset bundle;
        public TextAsset manifest;

        [Tooltip("For each of the bundle's characters.")]
        public GameObject[] models;

        public GameObject scenery;

        [Tooltip("At the start; -1 for as many as in the preview.")]
        public int agents = -1;

        [Tooltip("Room for agents that scripts spawn.")]
        [Min(0)] public int spareRows;

        [Tooltip("Ragdolls and rigid props. It needs the native library throng_bullet.")]
        public bool physics;

        /// <summary>Footfalls, clip events, arrivals, entrances and exits.</summary>
        public event Action<CrowdEvent> Happened;

        public Bundle Bundle { get; private set; }
        public Crowd Crowd { get; private set; }

        readonly List<AgentView> views = new List<AgentView>();
        Character[] characters;
        Transform props;
        float[] propMatrices;
        float owedSeconds;

        /// <summary>A place in this object's space, as the crowd knows it. Unity's X is the other way round.</summary>
        public static Point ToThrong(Vector3 position) => new Point(-position.x, position.y, position.z);

        public static Vector3 ToUnity(Point position) => new Vector3(-position.X, position.Y, position.Z);

        /// <summary>Sets a number or a flag, of the scene or of every agent.</summary>
        public void SetProperty(string property, float value)
        {
            Crowd.SetProperty(Crowd.EveryAgent, Bundle.Find(BundleList.Properties, property), new Value { X = value });
        }

        void Awake()
        {
            characters = JsonUtility.FromJson<Root>(manifest.text).characters;
            Bundle = Bundle.Load(bundle.bytes);
            Crowd = Crowd.Create(Bundle, agents < 0 ? (int?)null : agents, null, spareRows, physics);
            propMatrices = new float[12 * Bundle.Count(BundleList.Props)];
            props = scenery == null ? null : Instantiate(scenery, transform).transform;
        }

        void Update()
        {
            owedSeconds = Mathf.Min(owedSeconds + Time.deltaTime, MostTicksInAFrame * Crowd.TickSeconds);
            if (Crowd == null || owedSeconds < Crowd.TickSeconds)
            {
                return;
            }
            for (; owedSeconds >= Crowd.TickSeconds; owedSeconds -= Crowd.TickSeconds)
            {
                Crowd.Tick();
                for (int index = 0; Happened != null && index < Crowd.EventCount; ++index)
                {
                    Happened(Crowd.GetEvent(index));
                }
            }
            ShowAgents();
            ShowProps();
        }

        void OnDestroy()
        {
            Crowd?.Dispose();
            Bundle?.Dispose();
        }

        void ShowAgents()
        {
            for (int row = 0; row < Crowd.Rows; ++row)
            {
                Agent agent = Crowd.GetAgent(row);
                if (row == views.Count)
                {
                    views.Add(null);
                }
                // A row keeps its character, whoever takes it.
                if (agent.Present && views[row] == null)
                {
                    views[row] = new AgentView(Instantiate(models[agent.Character], transform), characters[agent.Character]);
                }
                views[row]?.Show(Crowd, row, agent);
            }
        }

        // The scenery's children are the props, in the bundle's order.
        void ShowProps()
        {
            if (props == null)
            {
                return;
            }
            Crowd.GetProps(propMatrices);
            for (int prop = 0; prop < Mathf.Min(propMatrices.Length / 12, props.childCount); ++prop)
            {
                Vector3 up = PropColumn(prop, 1);
                Vector3 forward = PropColumn(prop, 2);
                Transform shown = props.GetChild(prop);
                shown.localPosition = PropColumn(prop, 3);
                shown.localRotation = Quaternion.LookRotation(forward, up);
                shown.localScale = new Vector3(PropColumn(prop, 0).magnitude, up.magnitude, forward.magnitude);
            }
        }

        Vector3 PropColumn(int prop, int column)
        {
            int at = 12 * prop + column;
            return ToUnity(new Point(propMatrices[at], propMatrices[at + 4], propMatrices[at + 8]));
        }
    }
}
